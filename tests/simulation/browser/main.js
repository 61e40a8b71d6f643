// Holds the phones' pages for pub.py, which it talks with in lines of JSON.

import { readSync, writeSync } from "node:fs";
import { Page } from "./page.js";
import * as timers from "./timers.js";

const buffer = Buffer.alloc(1 << 20);
const pages = new Map();
const storage = new Map();
const errors = [];

/** Each side waits for the other, so a line is never followed by a second. */
function exchange(message) {
  writeSync(1, `${JSON.stringify({ ...message, now: timers.now })}\n`);
  let length = 0;
  do {
    const more = readSync(0, buffer, length, buffer.length - length);
    if (!more) process.exit();
    length += more;
  } while (buffer[length - 1] !== 10);
  return JSON.parse(buffer.toString("utf8", 0, length));
}

function open({ phone, ...options }) {
  const ask = (call, details) => exchange({ call, phone, details });
  pages.get(phone)?.close();
  if (!storage.has(phone)) storage.set(phone, { cards: new Map(), items: new Map() });
  pages.set(phone, new Page(ask, storage.get(phone), options));
}

async function obey({ command, until, ...details }) {
  if (command === "empty") {
    for (const page of pages.values()) page.close();
    pages.clear();
    storage.clear();
  }
  await timers.runUntil(until);
  if (command === "open") return open(details);
  return pages.get(details.phone)?.[command](details);
}

process.on("unhandledRejection", (error) => errors.push(error.stack));

for (let result; ; ) {
  const order = exchange({ result, errors: errors.splice(0), due: timers.next()?.due ?? null });
  result = await obey(order).catch((error) => void errors.push(error.stack));
  await timers.promisesSettled();
}
