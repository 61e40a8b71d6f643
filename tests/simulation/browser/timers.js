// Every phone's timers, on one clock that moves only when it is told to.

const pending = new Map();
let lastId = 0;

export let now = 0;

export function later(owner, run, wait) {
  pending.set(++lastId, { id: lastId, owner, run, due: now + Math.max(0, Math.round(wait ?? 0)) });
  return lastId;
}

export const cancel = (id) => pending.delete(id);

export function cancelAll(owner) {
  for (const timer of pending.values()) if (timer.owner === owner) cancel(timer.id);
}

export function next() {
  let first = null;
  for (const timer of pending.values()) if (!first || timer.due < first.due) first = timer;
  return first;
}

export const promisesSettled = () => new Promise(setImmediate);

export async function runUntil(time) {
  for (let timer = next(); timer && timer.due <= time; timer = next()) {
    cancel(timer.id);
    now = timer.due;
    timer.run();
    await promisesSettled();
  }
  now = time;
}
