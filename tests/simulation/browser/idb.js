// Stands in for vendor/idb.js. `shelved` outlives the page, as a phone's database does.

const store = {
  get: async (key) => shelved.has(key) ? JSON.parse(shelved.get(key)) : undefined,
  getAll: async () => [...shelved.keys()].sort().map((key) => JSON.parse(shelved.get(key))),
  put: async (card) => shelved.set(card.key, JSON.stringify(card)),
  delete: async (key) => shelved.delete(key),
  transaction: {},
};

const MOST_IN_AN_INSTANT = 500;
let [instant, count] = [0, 0];

/** A page that writes without end would hang the simulation, so it is reported and stopped. */
function transaction() {
  [instant, count] = [Date.now(), Date.now() === instant ? count + 1 : 0];
  if (count < MOST_IN_AN_INSTANT) return { store, done: Promise.resolve() };
  Promise.reject(new Error("The page is writing to its storage without end."));
  return { store, done: new Promise(() => {}) };
}

export const openDB = async () => ({ transaction });
