// replay.attributes.events: the lobby's choices. Before version 2.0 it is the only sound record of the teams.
import { refuse } from "../../../model/diagnostics.js";
import { viewOf } from "../../../formats/bytes.js";

const FIRST_BUILD_WITH_SOURCE = 17326;
const RECORD_BYTES = 13;
/** The scope of the game's own attributes. Those below it are slots, from 1. */
const GAME = 16;
const ID = {
  controller: 500,
  premade: 1001,
  privateMode: 2000,
  premadeMode: 2001,
  role: 3007,
  commander: 3013,
};

/** A slot has a team under every mode. By mode, the attribute that holds it. */
// biome-ignore format: a table
const TEAM_IDS = new Map(Object.entries({
  "1v1": 2002, "2v2": 2003, "3v3": 2004, "4v4": 2005, FFA: 2006, "5v5": 2007, "6v6": 2008,
}));
// biome-ignore format: a table
const PRIVATE_TEAM_IDS = new Map(Object.entries({
  t1: 2010, t2: 2011, t3: 2012, t4: 2013, t5: 2014, t6: 2015, t7: 2016, FFA: 2017, Cust: 2018,
}));

/** Each playing slot's team, from 0, in the order of the score screen. Undefined if the mode is not known. */
export function parseTeams(bytes: Uint8Array, baseBuild: number): number[] | undefined {
  const values = parseAttributes(bytes, baseBuild);
  const valueOf = (id: number | undefined, scope: number) => values.get(`${id ?? ""} ${scope}`) ?? "";
  const teamId =
    valueOf(ID.premade, GAME) === "no"
      ? PRIVATE_TEAM_IDS.get(valueOf(ID.privateMode, GAME))
      : TEAM_IDS.get(valueOf(ID.premadeMode, GAME));
  const teams = Array.from({ length: GAME - 1 }, (_, index) => index + 1)
    .filter(
      (slot) => ["Humn", "Comp"].includes(valueOf(ID.controller, slot)) && valueOf(ID.role, slot) !== "Watc",
    )
    .map((slot) => Number(/^T([1-9]\d?)$/.exec(valueOf(teamId, slot))?.[1]) - 1);
  return teams.some(Number.isNaN) ? undefined : teams;
}

/** Whether anyone has picked a commander, as people do for a co-op mission. */
export function hasCommanders(bytes: Uint8Array, baseBuild: number): boolean {
  return [...parseAttributes(bytes, baseBuild)].some(
    ([key, value]) => key.startsWith(`${ID.commander} `) && value !== "",
  );
}

/** By id and scope. */
function parseAttributes(bytes: Uint8Array, baseBuild: number): Map<string, string> {
  const view = viewOf(bytes);
  const start = baseBuild < FIRST_BUILD_WITH_SOURCE ? 8 : 9;
  const end = bytes.length < start ? Infinity : start + RECORD_BYTES * view.getUint32(start - 4, true);
  if (end > bytes.length) refuse("bad-replay", "The data is damaged: it stops before its last attribute.");
  const values = new Map<string, string>();
  for (let at = start; at < end; at += RECORD_BYTES) {
    // Four letters, backwards, and padded with zeros or spaces.
    const letters = [...bytes.subarray(at + 9, at + RECORD_BYTES)].filter((code) => code > 32).reverse();
    values.set(`${view.getUint32(at + 4, true)} ${view.getUint8(at + 8)}`, String.fromCharCode(...letters));
  }
  return values;
}
