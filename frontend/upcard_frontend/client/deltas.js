/**
 * Applies a delta from the server's api/deltas.py. Whatever it does not touch stays the same object.
 * @param {any} value @param {any} delta @returns {any}
 */
export function patched(value, delta) {
  if (Array.isArray(delta)) return delta[0];
  const result = Array.isArray(value) ? [...value] : { ...value };
  const { splices = [], ...changes } = delta;
  for (const [start, count, ...items] of splices) result.splice(start, count, ...items);
  for (const [key, change] of Object.entries(changes)) result[key] = patched(result[key], change);
  return result;
}
