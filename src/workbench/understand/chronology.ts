import type { Analysis } from "../../analysis/analysis.js";
import { nameOf, teamOf } from "../../analysis/narrate.js";
import { wordsOf } from "../words.js";

export interface Entry {
  readonly t: number;
  readonly player: string | null;
  readonly text: string;
  /** Whether it belongs in a short account of the match. */
  readonly major: boolean;
}

/** What happened besides battles, in order: changes of lead, cities taken, players out, and the game's own moments. */
export function chronologyOf({ match, standings, cities, moments }: Analysis): Entry[] {
  const name = (player: string) => nameOf(match, player);
  const leads = standings.leadChanges.map(({ t, player, previous }) => {
    const deed = previous === null ? "went ahead" : `overtook ${nameOf(match, teamOf(match, previous))}`;
    const text = `${nameOf(match, teamOf(match, player))} ${deed}`;
    return { t, player, text, major: true };
  });
  const falls = cities.flatMap(({ name: city, owners }) =>
    owners.flatMap(([t, player], index) => {
      const loser = owners[index - 1]?.[1] ?? null;
      if (loser === null) return [];
      const what = city ?? "a city";
      const text =
        player === null ? `${name(loser)} lost ${what}` : `${name(player)} took ${what} from ${name(loser)}`;
      return [{ t, player: player ?? loser, text, major: player !== null }];
    }),
  );
  const exits = standings.placings.flatMap(({ player, eliminatedAt: t }) =>
    t === null ? [] : [{ t, player, text: `${name(player)} was eliminated`, major: true }],
  );
  const told = moments.map(({ t, moment, player, against, detail }) => {
    const who = [player, against].flatMap((id) => (id === undefined ? [] : name(id))).join(" and ");
    const text = [wordsOf(moment), detail].filter(Boolean).join(": ") + (who && ` (${who})`);
    return { t, player: player ?? null, text, major: false };
  });
  return [...told, ...falls, ...leads, ...exits].sort((a, b) => a.t - b.t);
}
