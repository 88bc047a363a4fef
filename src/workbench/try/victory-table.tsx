import { fightInWords, victoryFigures, victoryNotes } from "../../export/trial-figures.js";
import type { VictoryCellRules } from "../../systems/victory-cells/settings.js";
import { type Fight, tryVictory } from "../../trying/try-victory.js";
import { attempt } from "../calculate/fields.js";
import { Figures } from "../controls/table.js";
import { askedOf, type BenchProps, figureOf, Problem, useAnswers } from "./bench.js";

/** The answers of `warscore try victory`. */
export function VictoryTable(props: BenchProps<VictoryCellRules>) {
  const { work, rules } = props;
  const asked = [
    askedOf(work, "deaths", "0"),
    askedOf(work, "heroes", "0"),
    askedOf(work, "seconds", "0"),
    askedOf(work, "perSecond"),
  ];
  const [deaths, heroes, seconds, perSecond] = asked.map(({ value }) => value);
  const fight: Fight = { deaths, heroes, seconds, perSecond };
  const { is, was } = useAnswers((under) => attempt(() => tryVictory(under, fight)), props, fight);
  const problem =
    asked.find((each) => each.problem)?.problem ??
    (seconds && perSecond ? "Give the seconds or the kills a second, and not both." : undefined);
  const before = typeof was === "string" ? undefined : victoryFigures(was, fight);
  const rows = typeof is === "string" ? [] : [...victoryFigures(is, fight)];
  return (
    <section>
      <h2>What it takes</h2>
      <div class="bench-row">{asked.map(({ field }) => field)}</div>
      {problem !== undefined || typeof is === "string" ? (
        <Problem>{problem ?? (is as string)}</Problem>
      ) : (
        <>
          <p>{fightInWords(fight)}:</p>
          <Figures
            label="What each faction needs"
            rows={[
              ["Faction", ...(rows[0]?.[1].keys() ?? [])],
              ...rows.map(([name, figures]) => [
                <bdi>{name}</bdi>,
                ...[...figures].map(([heading, figure]) => figureOf(figure, before?.get(name)?.get(heading))),
              ]),
            ]}
          />
          <p class="subtitle">{victoryNotes(rules, is, fight).join(" ")}</p>
        </>
      )}
    </section>
  );
}
