import type { Analysis, MatchSummary } from "../../analysis/analysis.js";
import { gameOf, titleWithoutSpoilers } from "../../games/index.js";
import { narratorFor, timeOf } from "../../analysis/narrate.js";
import { counted } from "../../export/text.js";
import { Emblem } from "../controls/emblem.js";
import { baseNameOf } from "../file-names.js";
import { useHorizon, useViewing } from "../viewing.js";
import { namesIn } from "../work/rule-stack.js";
import type { Result } from "../worker/protocol.js";
import { sidesOf } from "./teams.js";

const MOST_SIDES = 8;

/** A file's name may tell anything. */
export function titleOf({ analysis: { match }, name }: Result, noSpoilers: boolean): string {
  if (!noSpoilers) return match.title || baseNameOf(name);
  return titleWithoutSpoilers(match) || gameTitleOf(match) || "A match";
}

function gameTitleOf({ game }: MatchSummary): string | null {
  return game && (gameOf(game)?.title ?? game);
}

/** Who is playing, for as long as the result cannot be told. */
export function lineUpOf(analysis: Analysis): string {
  const { words } = narratorFor(analysis.match);
  const sides = sidesOf(analysis).map(({ players }) => players);
  return sides.length > MOST_SIDES ? words.nameOf(sides.flat()) : words.versus(sides);
}

export function Headline() {
  const viewing = useViewing();
  const { analysis, colorsOf, growing, stack, noSpoilers } = viewing;
  const { match } = analysis;
  const told = useHorizon() === Infinity && !growing;
  const players = match.players.filter(({ role }) => role === "player");
  const winners = players.filter(({ result }) => result === "win").slice(0, 4);
  const title = titleOf(viewing, noSpoilers);
  const facts = [
    gameTitleOf(match) !== title && gameTitleOf(match),
    counted(players.length, "player"),
    told && (match.clock === "turns" ? counted(Math.floor(match.end), "turn") : timeOf(match, match.end)),
    match.playedAt?.slice(0, 10),
    stack.length > 0 && `Rules: ${namesIn(stack)}`,
  ];
  return (
    <div class="headline">
      <div>
        <h1>{title}</h1>
        <p class="result">
          {told && winners.map(({ id }) => <Emblem key={id} colors={colorsOf(id)} />)}
          {told ? analysis.story[0]?.text : lineUpOf(analysis)}
        </p>
      </div>
      <ul class="facts">{facts.map((fact, index) => fact && <li key={index}>{fact}</li>)}</ul>
    </div>
  );
}
