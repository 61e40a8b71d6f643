// The API's shapes, as the pages import them. Times are RFC 3339, and dates are "2027-01-11".
// Every field comes from schemas.d.ts, which `npm run types` writes. This file only adds names.

import type { LineFields } from "./schemas.js";

export * from "./schemas.js";
export type {
  CardVersion as Version,
  GameLines as GameDetail,
  Receipt as ScorecardAnswer,
  Sides as Score,
} from "./schemas.js";

export type TeamId = number;
export type Side = NonNullable<LineFields["by"]>;
export type HandResult = NonNullable<LineFields["result"]>;

type LineOf<Kind, Needs extends keyof LineFields> = LineFields & { kind: Kind } & Required<
    Pick<LineFields, Needs>
  >;
export type HandLine = LineOf<"hand", "maker" | "result">;
export type RenegeLine = LineOf<"renege", "by">;
export type MisdealLine = LineOf<"misdeal", never>;
export type ScoreLine = LineOf<"score", "a" | "b">;
export type Line = HandLine | RenegeLine | MisdealLine | ScoreLine;
