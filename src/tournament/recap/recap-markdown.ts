// A recap to paste into a forum. What most readers want comes first, so that a post can be cut to a forum's limit.
import { markdownTable, markdownText } from "../../export/markdown.js";
import { withNamesIsolated } from "../../export/text-direction.js";
import type { Lead } from "./played-game.js";
import type { Recap, Series, Tip } from "./recap.js";
import {
  cellsOf,
  factsOf,
  findGame,
  FOOTNOTE,
  legendOf,
  pairingOf,
  scoreLineOf,
  TABLE_HEADINGS,
} from "./recap-words.js";

const BARS = "▁▂▃▄▅▆▇█";
const STEPS_A_BAR = 5;

export function recapMarkdown(recap: Recap): string {
  const { title, players, series, bestGames, bestFights, notes } = recap;
  const names = players.map(({ name }) => markdownText(name));
  const text = (given: string) => withNamesIsolated(markdownText(given), names);
  const list = (items: readonly string[]) => items.map((item, index) => `${index + 1}. ${item}`).join("\n");
  const section = (heading: string, { length }: readonly unknown[], body: string) =>
    length > 0 ? [`## ${heading}`, body] : [];

  function tipOf(tip: Tip): string {
    const told = findGame(recap, tip);
    const where = (
      told
        ? [`series ${series.indexOf(told.series) + 1}`, `game ${told.number}`, tip.title]
        : [tip.title, tip.file]
    )
      .filter(Boolean)
      .join(", ");
    return `**${text(pairingOf(tip))}** (${text(where)}) ${text(tip.text)}`.trim();
  }
  function gamesOf(own: Series): string {
    const legends = new Set(own.games.flatMap(({ lead }) => (lead ? legendOf(own, lead) : [])));
    const [legend = ""] = legends.size > 1 ? [] : legends;
    const rows = own.games.map(({ title, story, lead }, index) =>
      [
        `${index + 1}`,
        title ?? "",
        story.join(" "),
        lead ? `${barsOf(lead)} ${legend ? "" : legendOf(own, lead)}` : "",
      ].map(text),
    );
    return `### ${text(scoreLineOf(own))}\n\n${markdownTable(["Game", "Map", "Story", text(legend)], rows)}`;
  }

  const table = markdownTable(
    TABLE_HEADINGS,
    players.map((row) => cellsOf(row).map(text)),
  );
  const blocks = [
    [`# ${text(title)}`, text(factsOf(recap)), ...notes.map(text)],
    section("Table", players, table),
    section("Results", series, list(series.map((own) => text(scoreLineOf(own))))),
    section("Best games", bestGames, list(bestGames.map(tipOf))),
    section("Best fights", bestFights, list(bestFights.map(tipOf))),
    section("Game by game", series, series.map(gamesOf).join("\n\n")),
    FOOTNOTE,
  ];
  return `${blocks.flat().join("\n\n")}\n`;
}

function barsOf({ points }: Lead): string {
  return points
    .filter((_, step) => (step + 1) % STEPS_A_BAR === 0)
    .map((lead) => BARS[Math.round(((lead + 100) / 200) * (BARS.length - 1))])
    .join("");
}
