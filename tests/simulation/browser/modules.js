// Loads a page's modules afresh into a context of its own, so that two phones share nothing.

import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { SourceTextModule } from "node:vm";

const compiled = new Map();

function compile(path, options) {
  if (compiled.has(path)) {
    const { source, cachedData } = compiled.get(path);
    return new SourceTextModule(source, { ...options, cachedData });
  }
  const source = readFileSync(path.endsWith("idb.js") ? join(import.meta.dirname, "idb.js") : path, "utf8");
  const module = new SourceTextModule(source, options);
  compiled.set(path, { source, cachedData: module.createCachedData() });
  return module;
}

export function run(entry, context) {
  const loaded = new Map();
  let linking = Promise.resolve();

  function load(path) {
    const importModuleDynamically = (specifier) => evaluate(join(dirname(path), specifier));
    if (!loaded.has(path))
      loaded.set(path, compile(path, { context, identifier: path, importModuleDynamically }));
    return loaded.get(path);
  }

  async function evaluate(path) {
    const module = load(path);
    const neighbor = (specifier, { identifier }) => load(join(dirname(identifier), specifier));
    linking = linking.then(() => module.status === "unlinked" && module.link(neighbor));
    await linking;
    await module.evaluate();
    return module;
  }

  return evaluate(entry);
}
