// Fails if a page uses JavaScript or CSS that its oldest browser lacks, by MDN's compatibility data.
import { readdir, readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { parse, walk } from "css-tree";
import { build, transform } from "esbuild";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const ROOT = "upcard_frontend";
const PHONES = { chrome: 89, safari_ios: 15 };
const TVS = { chrome: 83, safari_ios: 15 };
// The board's stylesheets, as pages/shells.py lists them.
const BOARD_STYLES =
  /^board\/|^kit\/(base|controls|messages|bracket|data-table|playing-card|qr|standings-table)\./;
// A browser that lacks these loses only polish.
const POLISH = new Set(
  `accent-color appearance aspect-ratio backdrop contain container container-type file-selector-button focus-visible
  overscroll-behavior page resize scrollbar-width text-size-adjust text-underline-offset text-wrap user-select`.split(
    /\s+/,
  ),
);
// Each is tested for before it is called, or is the name of a method of our own.
const SAFE_CALLS = new Set(["exitFullscreen", "requestFullscreen", "showModal", "take"]);

/** Whether every one of the browsers has a feature. One that MDN does not list is taken to be ours. */
function isSupported(feature, browsers) {
  if (!feature?.__compat) return true;
  return Object.entries(browsers).every(([browser, oldest]) =>
    [feature.__compat.support[browser]].flat().some(({ version_added, prefix, flags, alternative_name }) => {
      const since = Number.parseFloat(String(version_added).replace("≤", ""));
      return since <= oldest && !prefix && !flags && !alternative_name;
    }),
  );
}

const methods = new Map();
for (const owner of [api, javascript.builtins, javascript.builtins.Intl].flatMap(Object.values)) {
  for (const [key, feature] of Object.entries(owner)) {
    const name = key.replace(/_static$/, "");
    methods.set(name, [...(methods.get(name) ?? []), feature]);
  }
}

/** A call is judged by its name alone. One made with `?.(` has allowed for being absent. */
async function* tooNewInScript(source, browsers) {
  const target = [`chrome${browsers.chrome}`, `ios${browsers.safari_ios}`];
  const { code } = await transform(source, { minifyWhitespace: true });
  // These browsers have both. esbuild would rewrite them for the sake of rare corners.
  const supported = { "optional-chain": true, "regexp-unicode-property-escapes": true };
  if (code !== (await transform(source, { minifyWhitespace: true, target, supported })).code)
    yield "its syntax";
  for (const [, name] of code.matchAll(/\.(\w+)\(/g)) {
    if (!SAFE_CALLS.has(name) && methods.get(name)?.every((method) => !isSupported(method, browsers)))
      yield `.${name}()`;
  }
  for (const [, name] of code.matchAll(/(?<![.\w])(structuredClone|(?<=new )[A-Z]\w+)\(/g)) {
    const isGuarded = code.includes(`globalThis.${name}`);
    if (!isGuarded && !isSupported(api[name] ?? javascript.builtins[name], browsers)) yield name;
  }
}

function featureOf(node) {
  if (node.type === "Declaration") return [node.property, css.properties[node.property]];
  if (node.type === "Atrule") return [node.name, css["at-rules"][node.name]];
  if (node.type === "Function") return [node.name, css.types[node.name] ?? css.types.color[node.name]];
  if (node.type.startsWith("Pseudo")) return [node.name, css.selectors[node.name]];
  if (node.type !== "Dimension") return [];
  if (/^[dsl]v/.test(node.unit)) return [node.unit, css.types.length.viewport_percentage_units_dynamic];
  return [node.unit, node.unit.startsWith("cq") ? css.types.length.container_query_length_units : null];
}

/** What is inside `@supports` has allowed for being absent. */
function tooNewInStyles(source, browsers) {
  const found = [];
  walk(parse(source, { parseCustomProperty: true }), (node) => {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    const [name, feature] = featureOf(node);
    const hasPrefixedTwin = source.includes(`-webkit-${name}:`);
    if (!POLISH.has(name) && !hasPrefixedTwin && !isSupported(feature, browsers)) found.push(name);
  });
  return found;
}

/** Only the board's own, since in the kit a missing gap just sets things closer. */
function flexGaps(source) {
  const isFlexWithGap = (rule) => /display: (inline-)?flex/.test(rule) && /gap:/.test(rule);
  const lacking = !isSupported(css.properties.gap.flex_context, TVS);
  return lacking && source.split("}").some(isFlexWithGap) ? ["gap in a flex box"] : [];
}

const board = await build({
  ...{ absWorkingDir: `${process.cwd()}/${ROOT}`, entryPoints: ["board/main.js"] },
  ...{ bundle: true, write: false, metafile: true, format: "esm" },
});

for (const name of await readdir(ROOT, { recursive: true })) {
  if (!/\.(js|css)$/.test(name) || name.startsWith("vendor")) continue;
  const source = await readFile(`${ROOT}/${name}`, "utf8");
  const isStyles = name.endsWith(".css");
  const browsers = (isStyles ? BOARD_STYLES.test(name) : name in board.metafile.inputs) ? TVS : PHONES;
  const found = isStyles ? tooNewInStyles(source, browsers) : [];
  if (isStyles && /^board\/|bracket/.test(name)) found.push(...flexGaps(source));
  if (!isStyles) for await (const feature of tooNewInScript(source, browsers)) found.push(feature);
  if (!found.length) continue;
  console.error(
    `${name}: too new for Chrome ${browsers.chrome} or iOS 15: ${[...new Set(found)].join(", ")}`,
  );
  process.exitCode = 1;
}
