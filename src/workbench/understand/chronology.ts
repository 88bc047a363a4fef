import { claimOfFall, claimsOfCities, say, teamOf } from "../../analysis/narrate.js";
import { leadChangesOf } from "../../analysis/race.js";
import { type Claim, sidesOf } from "../../narration/claims.js";
import type { Result } from "../worker/protocol.js";

export interface Entry {
  readonly claim: Claim;
  readonly text: string;
}

/** What happened besides battles, in order: changes of lead, cities taken, players out, and the game's own moments. */
export function chronologyOf({ analysis, mapHistory }: Pick<Result, "analysis" | "mapHistory">): Entry[] {
  const { match, standings, cities, moments } = analysis;
  const names = new Map([
    ...cities.map(({ id, name }) => [id, name] as const),
    ...mapHistory.tracks.map(({ unit, name }) => [unit, name] as const),
  ]);
  const told = moments.map(({ t, moment: entry, player, against, subjects: ids = [], detail }): Claim => {
    const subjects = ids.map((id) => ({ id, name: names.get(id) ?? undefined }));
    return { type: "moment", t, entry, ...sidesOf(player, against), subjects, detail };
  });
  const leads = leadChangesOf(analysis).map(({ t, player, previous }): Claim => {
    const against = previous === null ? [] : teamOf(match, previous);
    return { type: "lead", t, entry: "lead_change", players: teamOf(match, player), against };
  });
  const falls = standings.placings.flatMap(({ player, eliminatedAt }) =>
    eliminatedAt === null ? [] : claimOfFall(analysis, player, eliminatedAt),
  );
  return [...told, ...claimsOfCities(analysis), ...leads, ...falls]
    .map((claim) => ({ claim, text: say(match, claim, "title") }))
    .filter(({ text }) => text !== "")
    .sort((a, b) => a.claim.t - b.claim.t);
}
