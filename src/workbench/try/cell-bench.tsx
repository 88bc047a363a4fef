import { useLayoutEffect, useMemo } from "preact/hooks";
import { counted, formatNumber, listedInShort } from "../../export/text.js";
import { indexAt } from "../../model/sorted.js";
import { spelt } from "../../model/spelling.js";
import { capitalised } from "../../narration/words.js";
import { factionOf } from "../../systems/victory-cells/faction.js";
import type { VictoryCellRules } from "../../systems/victory-cells/settings.js";
import { spanFor, whyNoVictories } from "../../trying/cell-stage.js";
import { type Side, SIDES } from "../../trying/sides.js";
import { frameAt, playFight, type StagedFight } from "../../trying/staged-fight.js";
import { Trial } from "../../trying/trial.js";
import { factionsIn } from "../../trying/try-victory.js";
import { ChoiceField } from "../calculate/fields.js";
import { Chart } from "../controls/chart.js";
import { Emblem } from "../controls/emblem.js";
import { IconButton } from "../controls/icon.js";
import { Switch } from "../controls/switch.js";
import { useLasting } from "../hooks.js";
import {
  askedOf,
  type BenchProps,
  MOST_STAGED,
  type SideColors,
  Staging,
  useSame,
  useSideColors,
} from "./bench.js";
import { CellMap } from "./cell-map.js";
import { useClock } from "./use-clock.js";
import { VictoryTable } from "./victory-table.js";

export function CellBench(props: BenchProps<VictoryCellRules>) {
  return (
    <>
      <StagedKills {...props} />
      <VictoryTable {...props} />
    </>
  );
}

/** It is drawn again at each step of its clock, and so is kept apart from the table. */
function StagedKills({ work, rules, unedited }: BenchProps<VictoryCellRules>) {
  const { typed, staged } = work.now;
  const { playing } = factionsIn(rules);
  const chosen = (side: Side, first: string | undefined) =>
    spelt(typed[`try.${side}`] ?? "", playing) ?? first ?? "";
  const factions = {
    attacker: chosen("attacker", playing[0]),
    defender: chosen("defender", playing.at(1) ?? playing[0]),
  };
  const colors = useSideColors(
    ...(factions.attacker === factions.defender ? [] : SIDES.map((side) => capitalised(factions[side]))),
  );
  const [side, setSide] = useLasting<Side>("striker", "attacker");
  const [heroes, setHeroes] = useLasting("heroes", false);
  // Neither follows the edits, or a larger cell or threshold would look just the same.
  const span = spanFor(unedited);
  const usual = useSame(
    () => Math.min(1e6, Math.ceil((new Trial(unedited, factions).fewestOver(1)?.kills ?? 1) / 2)),
    [unedited, factions],
  );
  const count = askedOf(work, "kills", String(heroes ? 1 : usual));
  const fight = useSame(
    () => playFight(rules, factions, span, staged.kills),
    [rules, factions, span, staged.kills],
  );
  const clock = useClock(fight.seconds);
  useLayoutEffect(() => {
    if (clock.running) clock.seek(0);
  }, [JSON.stringify([rules, factions])]);

  const frame = frameAt(clock.seconds, rules);
  const moment = fight.moments[indexAt(fight.moments, frame, (each) => each.frame)];
  const isFull = staged.kills.length >= MOST_STAGED;
  function stage(at: [number, number]) {
    if (isFull || count.problem) return;
    const seconds = Math.floor(100 * clock.seconds) / 100;
    const added = { seconds, side, at, count: count.value ?? (heroes ? 1 : usual), heroes };
    clock.seek(seconds);
    // The kills stay with these factions, even if others come to be listed first.
    work.change({
      staged: { ...staged, kills: [...work.now.staged.kills, added] },
      typed: { ...typed, "try.attacker": factions.attacker, "try.defender": factions.defender },
    });
  }
  const thresholdOf = (each: Side) => factionOf(rules, factions[each]).threshold;
  const strikers = SIDES.filter((each) => staged.kills.some((kills) => kills.side === each));
  const unit = rules.cellUnit === "map" ? "map units" : "plots";
  return (
    <section>
      <div class="bench-row">
        {playing.length > 1 &&
          SIDES.map((each) => (
            <ChoiceField
              key={each}
              label={capitalised(each)}
              choices={playing}
              value={factions[each]}
              nameOf={capitalised}
              onChange={(name) => work.type(`try.${each}`, name)}
            />
          ))}
        {count.field}
      </div>
      <Staging
        colors={colors}
        side={side}
        onChoose={setSide}
        clicks={staged.kills.length}
        onClear={() => work.change({ staged: { ...staged, kills: [] } })}
        problem={count.problem}
      >
        <Switch label="Kills heroes" on={heroes} onChange={setHeroes} />
      </Staging>
      {staged.kills.length > 0 &&
        SIDES.filter((each) => !spelt(typed[`try.${each}`] ?? factions[each], playing)).map((each) => (
          <p class="problem doubt" role="status" key={each}>
            These rules have no <bdi>{typed[`try.${each}`]}</bdi>, so its kills are played as{" "}
            <bdi>{capitalised(factions[each])}</bdi>.
          </p>
        ))}
      <CellMap
        cellSide={fight.cellSide}
        secondGrid={rules.secondGrid}
        moment={moment}
        kills={staged.kills.filter(({ seconds }) => frameAt(seconds, rules) <= frame)}
        victories={fight.victories.filter(({ t }) => t <= frame)}
        colors={colors}
        onPick={stage}
      />
      <div class="bench-row clock-row">
        <IconButton icon="back" label="Play again" onClick={() => clock.seek(0, true)} />
        <IconButton
          icon={clock.running ? "pause" : "play"}
          label={clock.running ? "Stop the clock" : "Start the clock"}
          onClick={() => clock.seek(clock.seconds, !clock.running)}
        />
        <input
          type="range"
          aria-label="Seconds into the fight"
          max={fight.seconds}
          step={0.01}
          value={clock.seconds}
          onInput={({ currentTarget }) => clock.seek(Number(currentTarget.value), false)}
        />
        <span class="figure">{clock.seconds.toFixed(1)} s</span>
      </div>
      <p class="verdict" role="status">
        {whyNoVictories(rules) ??
          (staged.kills.length === 0
            ? "Click on the map to stage kills. Stop the clock to have several fall at once."
            : victoriesInWords(fight, colors, rules))}
      </p>
      <ul class="standing">
        {SIDES.map((each) => {
          const best = Math.max(
            0,
            ...(moment?.cells ?? []).filter(({ player }) => player === each).map(({ progress }) => progress),
          );
          return (
            <li key={each}>
              <Emblem colors={colors[each]} /> <bdi>{colors[each].name}</bdi>: best cell{" "}
              {Math.floor(100 * best)}% full, map score {formatNumber(moment?.mapScores[each] ?? 0, 1)} of{" "}
              {formatNumber(thresholdOf(each))}
            </li>
          );
        })}
      </ul>
      {strikers.length > 0 && (
        <Scores fight={fight} colors={colors} rules={rules} sides={strikers} thresholdOf={thresholdOf} />
      )}
      <p class="subtitle">
        A full cell is won while {rules.sharedGate ? "any" : "its leader’s"} map score is above its threshold.
        A ring shows who is rewarded.{" "}
        {rules.cellSize === null
          ? "A match measures its cells’ size."
          : `The map is ${formatNumber(span)} ${unit} wide.`}
      </p>
    </section>
  );
}

function victoriesInWords(
  { victories }: StagedFight,
  colors: SideColors,
  { framesPerSecond }: VictoryCellRules,
): string {
  const sentences = SIDES.flatMap((side) => {
    const times = victories
      .filter(({ player }) => player === side)
      .map(({ t }) => `${formatNumber(t / framesPerSecond, 1)} s`);
    return times.length === 0
      ? []
      : `${colors[side].name} wins ${counted(times.length, "cell")}, at ${listedInShort(times)}.`;
  });
  return sentences.join(" ") || "Nobody wins a cell.";
}

interface ScoresProps {
  readonly fight: StagedFight;
  readonly colors: SideColors;
  readonly rules: VictoryCellRules;
  readonly sides: readonly Side[];
  readonly thresholdOf: (side: Side) => number;
}

function Scores({ fight, colors, rules, sides, thresholdOf }: ScoresProps) {
  const chart = useMemo(() => {
    const { moments } = fight;
    const lines = sides.flatMap((side) => [
      { colors: colors[side], values: moments.map(() => thresholdOf(side)), faint: true },
      { colors: colors[side], values: moments.map(({ mapScores }) => mapScores[side]) },
    ]);
    return { x: moments.map(({ frame }) => frame / rules.framesPerSecond), lines };
  }, [fight, colors]);
  return (
    <Chart
      {...chart}
      label="Each side’s map score, and its threshold as a pale line"
      formatX={(seconds) => `${formatNumber(seconds, 1)} s`}
    />
  );
}
