// Stands in for vendor/idb.js. `shelved` outlives the page, as a phone's database does.

const store = {
  get: async (key) => shelved.has(key) ? JSON.parse(shelved.get(key)) : undefined,
  getAll: async () => [...shelved.keys()].sort().map((key) => JSON.parse(shelved.get(key))),
  put: async (card) => shelved.set(card.key, JSON.stringify(card)),
  delete: async (key) => shelved.delete(key),
  transaction: {},
};

export const openDB = async () => ({ transaction: () => ({ store, done: Promise.resolve() }) });
