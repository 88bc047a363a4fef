import { resultSentence, timeOf } from "../../export/sentences.js";
import { counted, listed } from "../../export/text.js";
import { Emblem } from "../controls/emblem.js";
import { baseNameOf } from "../file-names.js";
import { useHorizon, useViewing } from "../viewing.js";
import type { Result } from "../worker/protocol.js";

const GAMES = new Map([
  ["sc2", "StarCraft II"],
  ["civ4", "Civilization IV"],
  ["freeciv", "Freeciv"],
]);

export function titleOf({ analysis, name }: Result): string {
  return analysis.match.title || baseNameOf(name);
}

export function Headline() {
  const viewing = useViewing();
  const { analysis, liveries, growing, stack } = viewing;
  const { match } = analysis;
  const told = useHorizon() === Infinity && !growing;
  const players = match.players.filter(({ role }) => role === "player");
  const winners = players.filter(({ result }) => result === "win").slice(0, 4);
  const names = players.map(({ name }) => name);
  const rules = [
    ...stack.layers.map(({ name }) => name),
    ...(Object.keys(stack.edits).length > 0 ? ["your changes"] : []),
  ];
  const facts = [
    match.game && (GAMES.get(match.game) ?? match.game),
    counted(players.length, "player"),
    told && (match.clock === "turns" ? counted(Math.floor(match.end), "turn") : timeOf(match, match.end)),
    match.playedAt?.slice(0, 10),
    rules.length > 0 && `Rules: ${listed([...new Set(rules)])}`,
  ];
  return (
    <div class="headline">
      <div>
        <h1>{titleOf(viewing)}</h1>
        <p class="result">
          {told && winners.map(({ id }) => <Emblem key={id} livery={liveries(id)} />)}
          {told
            ? resultSentence(analysis)
            : names.length === 2
              ? names.join(" against ")
              : listed(names.slice(0, 12))}
        </p>
      </div>
      <ul class="facts">{facts.map((fact, index) => fact && <li key={index}>{fact}</li>)}</ul>
    </div>
  );
}
