// What each method takes. The engine itself checks a header, rules, events, a snapshot and the director's controls.
import { quote, refuse } from "../model/diagnostics.js";
import { withoutNulls } from "../model/header.js";
import { conform, isSettings, type Shape } from "../model/shape.js";
import { didYouMean } from "../model/spelling.js";
import { pointShape } from "../systems/director/queries.js";
import { type Method, type ParamsOf, QUERIES } from "./protocol.js";

type Fields = Readonly<Record<string, Shape>>;

const anything: Shape = {};
const text: Shape = { type: "string" };
const flag: Shape = { type: "boolean" };
const number: Shape = { type: "number" };
const listOf = (items: Shape): Shape => ({ type: "array", items });
const byName = (additionalProperties: Shape): Shape => ({ type: "object", additionalProperties });
const fields = (required: Fields, optional: Fields = {}): Shape => ({
  type: "object",
  properties: { ...required, ...optional },
  required: Object.keys(required),
});

const tally = { units: number, value: number };
/** As much of a battle as its sentence reads. */
const battle = fields(
  {
    end: number,
    sides: listOf(listOf(text)),
    landmark: { ...fields({ type: { enum: ["city", "base", "region"] } }), additionalProperties: anything },
    losses: byName(fields({ ...tally, types: byName(fields(tally)) })),
    gained: byName(number),
  },
  { winner: { ...text, nullable: true, default: null } },
);

export const PARAMS: Readonly<Record<Method, Shape>> = {
  start: fields({ header: anything }, { rules: anything, history: flag }),
  tick: fields({}, { t: number, events: { type: "array" }, ask: listOf({ enum: QUERIES }) }),
  snapshot: fields({}),
  restore: fields({ snapshot: anything }),
  analysis: fields({}, { only: anything }),
  cultureAt: fields({ at: pointShape, player: text }),
  ownerAt: fields({ at: pointShape }),
  resistancePercentAt: fields({ at: pointShape, defender: text, attacker: text }),
  nameOf: fields({ players: listOf(text) }),
  sayBattle: fields({ battle }, { isOpen: flag }),
  "director.play": fields({ seconds: anything }),
  "director.takeControl": fields({}, { at: anything, zoom: anything }),
  "director.release": fields({}),
  "director.pin": fields({ id: anything }),
  "director.unpin": fields({ id: anything }),
  "director.clear": fields({}),
  "director.reset": fields({}),
  "director.roster": fields({}),
  "director.ledger": fields({}),
};

/** An unknown key is refused: `event` for `events` would otherwise lose a whole match in silence. */
export function checkParams<Name extends Method>(method: Name, given: unknown): ParamsOf<Name> {
  const shape = PARAMS[method];
  // Clients send `null` or `[]` for no arguments.
  const isEmpty = Array.isArray(given) && given.length === 0;
  const params = isEmpty ? {} : withoutNulls(given ?? {});
  const known = Object.keys(shape.properties ?? {});
  const stray = isSettings(params) ? Object.keys(params).find((key) => !known.includes(key)) : undefined;
  if (stray !== undefined)
    refuse("unknown-key", `${method} takes no ${quote(stray)}.${didYouMean(stray, known)}`, { path: stray });
  return conform(shape, params, "params") as ParamsOf<Name>;
}
