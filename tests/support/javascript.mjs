// Answers javascript.py: a line of JSON out for each line in.
import { createInterface } from "node:readline";
import { runInThisContext } from "node:vm";

console.log = console.error; // standard output is for answers

for await (const line of createInterface({ input: process.stdin })) {
  const { url, source, given } = JSON.parse(line);
  let answer;
  try {
    answer = JSON.stringify({ result: await runInThisContext(`(${source})`)(await import(url), ...given) });
  } catch (error) {
    answer = JSON.stringify({ error: error.stack ?? String(error) });
  }
  process.stdout.write(`${answer}\n`);
}
process.exit(); // a module may have left a timer running
