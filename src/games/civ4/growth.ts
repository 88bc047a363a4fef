// A player's growth between two saves, and whether they are of one game. The command line and the workbench both ask
// here.
import { type Diagnostic, info, refuse, warning } from "../../model/diagnostics.js";
import type { Civ4File, Civ4Player } from "./reader/inputs.js";
import { CIV4_DIFFICULTIES } from "./score/editions.js";
import { CIV4_COMPONENTS, type Civ4Components, eachComponent } from "./score/formula.js";

export interface Civ4Growth {
  readonly fromTurn: number;
  readonly toTurn: number;
  /** Gains a turn in the values that score, for `planCiv4`. Empty where the saves cannot tell. */
  readonly growth: Partial<Civ4Components>;
  /** The values that it was measured from, or `null` where it is empty. */
  readonly raw: { readonly from: Civ4Components; readonly to: Civ4Components } | null;
  /** Why it is empty, or what to bear in mind. */
  readonly diagnostics: readonly Diagnostic[];
}

/**
 * Throws an `InputError` unless both are saves, and one can have been played on to reach the other. Their order does
 * not matter here. What either does not tell counts for nothing.
 */
function checkSameGame(earlier: Civ4File, later: Civ4File): void {
  if (earlier.kind !== "save" || later.kind !== "save")
    refuse("civ4-not-a-save", "Growth is measured between two saves, and a map has no players to measure.");
  const cause = otherSetup(earlier, later) ?? otherCourse(earlier, later);
  if (cause) refuse("civ4-different-games", `The two saves are not of one game: ${cause}.`);
}

/** Throws an `InputError` unless both are saves of one game, and `later` is of a later turn. */
export function growthBetween(earlier: Civ4File, later: Civ4File, playerId: string): Civ4Growth {
  checkSameGame(earlier, later);
  const [fromTurn, toTurn] = [earlier.turn, later.turn];
  if (fromTurn === toTurn)
    refuse("civ4-same-turn", `Both saves are of turn ${toTurn}. Growth needs one from an earlier turn.`);
  if (fromTurn > toTurn) {
    const message = `The save given as the earlier is of turn ${fromTurn}, and the other of turn ${toTurn}. Swap them.`;
    refuse("civ4-wrong-order", message);
  }
  const name = (playerIn(later, playerId) ?? playerIn(earlier, playerId))?.name ?? "the player";
  const [from, to] = [valuesIn(earlier, playerId), valuesIn(later, playerId)];
  if (typeof from === "string" || typeof to === "string") {
    const reasons = [from, to].filter((values) => typeof values === "string").join(" ");
    const unknown = warning("civ4-growth-unknown", `The growth of ${name} is unknown. ${reasons}`);
    return { fromTurn, toTurn, growth: {}, raw: null, diagnostics: [unknown] };
  }
  // Land is the tiles that score, as the planner counts it. Newer tiles are part of the gain to come, and not extra.
  const growth = eachComponent((component) => (to[component] - from[component]) / (toTurn - fromTurn));
  return { fromTurn, toTurn, growth, raw: { from, to }, diagnostics: caveatsOn(earlier, later, playerId) };
}

function playerIn({ players }: Civ4File, playerId: string): Civ4Player | undefined {
  return players.find(({ id }) => id === playerId);
}

/** The values that score, or the reason why there are none. */
function valuesIn(file: Civ4File, playerId: string): Civ4Components | string {
  const player = playerIn(file, playerId);
  const save = `the save of turn ${file.turn}`;
  if (player?.alive === false) return `That player has been eliminated in ${save}.`;
  if (player?.raw) return player.raw;
  const doubt = file.diagnostics.find(({ severity }) => severity !== "info");
  if (!player && !doubt) return `That player is not in ${save}.`;
  return `The parts of that score cannot be had from ${save}.${doubt ? ` ${doubt.message}` : ""}`;
}

function caveatsOn(earlier: Civ4File, later: Civ4File, playerId: string): Diagnostic[] {
  const caveats: Diagnostic[] = [];
  if (!earlier.history?.borders || !later.history?.borders) {
    const message = "One save's event log is not known, so they may be of two games that were set up alike.";
    caveats.push(warning("civ4-game-unconfirmed", message));
  }
  if (vassalageIn(earlier, playerId) !== vassalageIn(later, playerId)) {
    const message =
      "A vassal was gained or lost between the saves, or the player became or ceased to be one. That step in population and land is in the rates, though it will not come again.";
    caveats.push(info("civ4-growth-vassals", message));
  }
  return caveats;
}

/** Whether it is a vassal, and who are its team's. */
function vassalageIn(file: Civ4File, playerId: string): string {
  const player = playerIn(file, playerId);
  const vassals = file.players.filter(
    ({ alive, master }) => alive && master !== null && playerIn(file, master)?.team === player?.team,
  );
  return String([player?.master === null, ...vassals.map(({ id }) => id)]);
}

/** What is not known differs from nothing. */
function differ<T>(one: T | null | undefined, other: T | null | undefined): boolean {
  return one !== other && [one, other].every((value) => value !== null && value !== undefined);
}

/** What is fixed when a game starts. A mod's name is not: a PitBoss game moves on to new versions. */
function settingsOf({ mod, era, calendar, rules, history }: Civ4File) {
  return [
    ["the map's size", history?.mapSize],
    ...CIV4_COMPONENTS.map((part) => [`the maximum for ${part}`, rules.max?.[part]] as const),
    ["the starting era", era],
    ["the speed", calendar?.speed],
    ["the last turn", rules.endTurn],
    // Some mods move it in the course of a game.
    ["the difficulty", mod ? null : CIV4_DIFFICULTIES[rules.difficulty ?? -1]],
  ] as const;
}

function otherSetup(one: Civ4File, other: Civ4File): string | undefined {
  const rivals = settingsOf(other);
  for (const [index, [what, value]] of settingsOf(one).entries()) {
    const rival = rivals[index]?.[1];
    if (differ(value, rival)) return `${what} is ${value} in one and ${rival} in the other`;
  }
  // Some mods reshape the land and change leaders in the course of a game.
  if (one.mod || other.mod) return undefined;
  if (differ(one.history?.relief, other.history?.relief)) return "their maps differ in land, hills or water";
  const { id } =
    playersInBoth(one, other).find(({ mine, theirs }) => differ(mine.leader, theirs.leader)) ?? {};
  if (id === undefined) return undefined;
  return `player ${id} has another leader (${playerIn(one, id)?.name} in one, ${playerIn(other, id)?.name} in the other)`;
}

function playersInBoth(one: Civ4File, other: Civ4File) {
  return (one.history?.players ?? []).flatMap((mine) => {
    const theirs = other.history?.players.find(({ id }) => id === mine.id);
    return theirs ? [{ id: mine.id, mine, theirs }] : [];
  });
}

/** The first turn on which their records part. */
function otherCourse(one: Civ4File, other: Civ4File): string | undefined {
  const players = playersInBoth(one, other);
  const because = "as after a reload, or when a map is played twice";
  for (let turn = 0; turn <= Math.min(one.turn, other.turn); turn++) {
    for (const { id, mine, theirs } of players) {
      const [score, rival] = [mine.scores[turn], theirs.scores[turn]];
      if (differ(score, rival))
        return `${playerIn(one, id)?.name}'s score on turn ${turn} was ${score} in one and ${rival} in the other, ${because}`;
    }
    const [mine, theirs] = [one.history?.borders?.[turn], other.history?.borders?.[turn]];
    if (mine === undefined || theirs === undefined || mine === theirs) continue;
    // A save's own turn is not over, so more may have happened in it.
    if ((turn === one.turn && theirs.startsWith(mine)) || (turn === other.turn && mine.startsWith(theirs)))
      continue;
    return `their event logs have different borders on turn ${turn}, ${because}`;
  }
  return undefined;
}
