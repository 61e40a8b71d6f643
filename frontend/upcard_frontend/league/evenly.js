/** Shares items evenly among the fewest pages that hold them. @template T @param {T[]} items @param {number} most to a page */
export function evenly(items, most) {
  const length = Math.ceil(items.length / most);
  const size = Math.ceil(items.length / length);
  return Array.from({ length }, (_, page) => items.slice(page * size, (page + 1) * size));
}
