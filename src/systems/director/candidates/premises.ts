// News is told in the present tense, so it holds only while things stand as it says.
import { NOBODY } from "../../../model/players.js";
import { campsOf } from "../news.js";
import type { DirectorSetup } from "../setup.js";
import type { NewsQueue } from "./news-queue.js";
import type { Powers } from "./powers.js";
import type { Roster } from "./roster.js";
import type { NewsTip } from "./tips.js";

interface Knowledge {
  readonly setup: DirectorSetup;
  readonly roster: Roster;
  readonly powers: Powers;
  readonly queue: NewsQueue;
}

/** Whose each subject is, and whether it lives. A fall stays true whatever becomes of the slayer. */
export function premiseOf(subjects: readonly string[], roster: Roster): string {
  if (subjects.length === 0) return "";
  const known = roster.known(subjects);
  return known[0]?.alive ? known.map(({ alive, seat }) => (alive ? seat : NOBODY)).join() : "";
}

export function holds(tip: NewsTip, { setup, roster, powers, queue }: Knowledge, t: number): boolean {
  const { entry: id, sides, subjects, premise, words } = tip;
  const seat = sides[0] ?? NOBODY;
  const other = sides[1] ?? NOBODY;
  const { arc, label = "", variantsWithoutRelated = [] } = setup.entry(id);
  if (id === "eliminated") return sides.every((one) => powers.isOut(one, t));
  if (premise !== undefined && premise !== premiseOf(subjects, roster)) return false;
  if (id === "lead_change" && !powers.leadsAt(seat, t)) return false;
  if (id === "border_swing" && queue.isPushedBack(seat, other)) return false;
  if (id.startsWith("now_") && id !== `now_${setup.players.relation(seat, other)}`) return false;
  if (id === "new_vassal" && setup.players.at(seat).master !== other) return false;
  if (tip.overruled && id !== "new_vassal" && !id.startsWith("now_")) return false;
  if (arc === "fate") return true;
  // Whoever is out does nothing more, and nothing more is done to them.
  const camps = campsOf({ sides, camps: words.camps });
  const isOut = (one: number) => powers.isOut(one, t);
  if (camps[0].some(isOut)) return false;
  return !camps[1].some(isOut) || !/\{(against|related|detail)\}/.test(label + variantsWithoutRelated.join());
}
