// Writes the pages' types from the API's schemas. With --check, it only fails if they are out of date.
// It runs the `python` on the PATH, which must have Upcard installed.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const TYPES = "upcard_frontend/client/schemas.d.ts";

const document = execFileSync("python", ["-m", "upcard.api"], { encoding: "utf8" });
const { schemas } = JSON.parse(document.replaceAll("#/components/schemas/", "#/$defs/")).components;
// One schema describes every kind of line. shapes.d.ts parts them, so that `kind` says what else is there.
schemas.LineFields = schemas.Line;
schemas.Line = { tsType: 'import("./shapes.js").Line' };
const anyOf = Object.keys(schemas)
  .sort()
  .map((name) => ({ $ref: `#/$defs/${name}` }));
const types = await compile({ anyOf, $defs: schemas }, "AnySchema", {
  bannerComment: "// Generated from server/upcard/api/schemas by `npm run types`. Do not edit.",
  additionalProperties: false,
  ignoreMinAndMaxItems: true,
  style: { printWidth: 110 },
});

if (!process.argv.includes("--check")) {
  writeFileSync(TYPES, types);
} else if (types !== readFileSync(TYPES, "utf8")) {
  console.error(`${TYPES} is out of date. In frontend/, with .venv active, run: npm run types`);
  process.exitCode = 1;
}
