import type { StoryLine } from "../../analysis/analysis.js";
import { gameOf } from "../../games/index.js";
import type { ColorsOf } from "../colors.js";
import { lineUpOf, titleOf } from "../understand/headline.js";
import type { Viewing } from "../viewing.js";
import type { Result } from "../worker/protocol.js";

/** What a picture or a video shows. It is taken at the click, so nothing that the page does later can get into one. */
export interface Showing extends Result {
  readonly colorsOf: ColorsOf;
  readonly dark: boolean;
  readonly theme: Readonly<Record<"card" | "line" | "ink" | "muted" | "accent" | "font", string>>;
  /** Nothing after this tick may be told. */
  readonly known: number;
  /** The last tick that is shown. */
  readonly until: number;
  readonly title: string;
  /** The game and the day, where they are known and the title does not give them. */
  readonly facts: string;
  readonly lineUp: string;
  /** Empty for as long as the result cannot be told. */
  readonly story: readonly StoryLine[];
}

export function showingOf(viewing: Viewing, known: number, dark: boolean): Showing {
  const { analysis, growing, noSpoilers } = viewing;
  const { match } = analysis;
  const style = getComputedStyle(document.body);
  const color = (name: string) => style.getPropertyValue(`--${name}`);
  const title = titleOf(viewing, noSpoilers);
  return {
    ...viewing,
    dark,
    theme: {
      card: color("card"),
      line: color("line"),
      ink: color("ink"),
      muted: color("muted"),
      accent: color("accent"),
      font: style.fontFamily,
    },
    known,
    until: Math.min(known, match.end),
    title,
    facts: [gameOf(match.game)?.title, match.playedAt?.slice(0, 10)]
      .filter((fact) => fact && !title.toLowerCase().includes(fact.toLowerCase()))
      .join(" · "),
    lineUp: lineUpOf(analysis),
    story: known === Infinity && !growing ? analysis.story : [],
  };
}
