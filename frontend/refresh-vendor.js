// Copies the pages' libraries from node_modules into vendor/, with their licences and types.
// Imports become relative, because a strict CSP blocks an inline import map.
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { build } from "esbuild";

const VENDOR = "upcard_frontend/vendor";
const MODULES = {
  preact: "preact",
  hooks: "preact/hooks",
  signals: "@preact/signals",
  htm: "htm",
  idb: "idb",
};
const PACKAGES = ["preact", "@preact/signals", "@preact/signals-core", "htm", "idb"];

const relativeImports = {
  name: "relative-imports",
  setup(bundler) {
    bundler.onResolve({ filter: /.*/ }, ({ path, importer }) => {
      const file = Object.keys(MODULES).find((name) => MODULES[name] === path);
      return file && importer ? { path: `./${file}.js`, external: true } : undefined;
    });
  },
};

async function copyModule(file, specifier) {
  await build({
    entryPoints: [specifier],
    outfile: `${VENDOR}/${file}.js`,
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2020",
    plugins: [relativeImports],
  });
  const names = specifier === "htm" ? "{ default }" : "*";
  await writeFile(`${VENDOR}/${file}.d.ts`, `export ${names} from "${specifier}";\n`);
}

async function licence(name) {
  const { version } = JSON.parse(await readFile(`node_modules/${name}/package.json`, "utf8"));
  const text = await readFile(`node_modules/${name}/LICENSE`, "utf8");
  return `==== ${name} ${version} ====\n\n${text.trim()}\n`;
}

await rm(VENDOR, { recursive: true, force: true });
await mkdir(VENDOR);
await Promise.all(Object.entries(MODULES).map(([file, specifier]) => copyModule(file, specifier)));
await writeFile(`${VENDOR}/LICENSES.txt`, (await Promise.all(PACKAGES.map(licence))).join("\n"));
