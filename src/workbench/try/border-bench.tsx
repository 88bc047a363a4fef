import { counted, formatNumber } from "../../export/text.js";
import { influenceFigures, influenceNotes, raidInWords } from "../../export/trial-figures.js";
import type { InfluenceRules } from "../../systems/influence/settings.js";
import { type Side, SIDES } from "../../trying/sides.js";
import {
  BORDER_MAP,
  playBorder,
  type StagedAct,
  type StagedBorder,
  type StagedPlot,
} from "../../trying/staged-border.js";
import { type Raid, tryInfluence, USUAL_CULTURE } from "../../trying/try-influence.js";
import { Emblem } from "../controls/emblem.js";
import { Select } from "../controls/select.js";
import { Switch } from "../controls/switch.js";
import { Figures } from "../controls/table.js";
import { useLasting } from "../hooks.js";
import { inShort } from "../words.js";
import {
  askedOf,
  type BenchProps,
  figureOf,
  MOST_STAGED,
  Problem,
  type SideColors,
  Staging,
  useAnswers,
  useSame,
  useSideColors,
} from "./bench.js";
import { type Spot, Spots } from "./spots.js";

const ACTS: Record<StagedAct["act"], string> = {
  field: "Kills a unit",
  lastInFort: "Kills a fort’s last",
  fort: "Kills another in a fort",
  pillage: "Pillages",
};

export function BorderBench(props: BenchProps<InfluenceRules>) {
  const { work, rules } = props;
  const { typed, staged } = work.now;
  const colors = useSideColors();
  const [side, setSide] = useLasting<Side>("striker", "attacker");
  const [act, setAct] = useLasting<StagedAct["act"]>("act", "field");
  const asked = [
    askedOf(work, "culture", String(USUAL_CULTURE)),
    askedOf(work, "experience", "0"),
    askedOf(work, "population", "no limit"),
  ];
  const [culture = USUAL_CULTURE, experience, population] = asked.map(({ value }) => value);
  const raid: Raid = { culture, experience, population, warlord: typed["try.warlord"] === "true" };
  const border = useSame(() => playBorder(rules, raid, staged.acts), [rules, raid, staged.acts]);
  const { is, was } = useAnswers(tryInfluence, props, raid);
  const before = influenceFigures(was);
  const problem = asked.find((each) => each.problem)?.problem;
  const isFull = staged.acts.length >= MOST_STAGED;
  const stage = (acts: readonly StagedAct[]) => work.change({ staged: { ...staged, acts } });
  const inputs = (
    <div class="bench-row">
      {asked.map(({ field }) => field)}
      <Switch
        label="Warlord"
        on={raid.warlord === true}
        onChange={(on) => work.type("try.warlord", String(on))}
      />
    </div>
  );
  if (problem)
    return (
      <section>
        {inputs}
        <Problem>{problem}</Problem>
      </section>
    );
  return (
    <>
      <section>
        {inputs}
        <Staging
          colors={colors}
          side={side}
          onChoose={setSide}
          clicks={staged.acts.length}
          onClear={() => stage([])}
        >
          <Select
            label="What a click does"
            choices={Object.keys(ACTS) as StagedAct["act"][]}
            value={act}
            nameOf={(each) => ACTS[each]}
            onChange={setAct}
          />
        </Staging>
        <div class="staged-map staged-plots">
          <Spots
            label="The staged border"
            columns={BORDER_MAP.width}
            spots={border.plots.map((plot) => spotOf(plot, border, colors))}
            onPick={(...at) => isFull || stage([...work.now.staged.acts, { side, act, at }])}
          />
        </div>
        <p class="verdict" role="status">
          {staged.acts.length === 0
            ? "Click on a plot to stage a kill. On an enemy’s city, it is of the last defender."
            : newsOf(border, staged.acts.length, colors)}
        </p>
        <p class="subtitle">
          A plot shows its owner’s culture, how the last click changed it, and a bar of the two sides’ shares.
          The attacker strikes from the west and the defender from the east. No turn passes.
        </p>
      </section>
      <section>
        <h2>What it takes</h2>
        <p>{raidInWords(raid).join(" ")}</p>
        <Figures
          label="What a kill does"
          rows={[
            ["", ""],
            ...[...influenceFigures(is)].map(([name, figure]) => [name, figureOf(figure, before.get(name))]),
          ]}
        />
        <p class="subtitle">{influenceNotes(rules, is, raid).join(" ")}</p>
      </section>
    </>
  );
}

function spotOf(
  { at: [x, y], owner, isCity, culture, change }: StagedPlot,
  { plots }: StagedBorder,
  colors: SideColors,
): Spot {
  const held = SIDES.map((side) => `${colors[side].name} ${formatNumber(culture[side])}`).join(", ");
  const borders = (column: number, row: number) =>
    column >= 0 && row >= 0 && plots[row * BORDER_MAP.width + column]?.owner !== owner;
  const shown = owner ? inShort(culture[owner]) : "–";
  const changed = change === 0 ? "" : ` ${change > 0 ? "+" : "−"}${inShort(Math.abs(change))}`;
  return {
    label: `${shown}${changed}: ${isCity ? "City" : "Plot"} ${x + 1}, ${y + 1}, held by ${owner ? colors[owner].name : "nobody"}. Culture: ${held}`,
    class: `${borders(x - 1, y) ? "west" : ""} ${borders(x, y - 1) ? "north" : ""}`,
    style: {
      "--owner": owner ? colors[owner].color : "transparent",
      "--attacker": colors.attacker.color,
      "--defender": colors.defender.color,
      "--share": `${(100 * culture.attacker) / (culture.attacker + culture.defender || 1)}%`,
    },
    content: (
      <>
        {isCity && owner && <Emblem colors={colors[owner]} />}
        {shown}
        <strong>{changed}</strong>
      </>
    ),
  };
}

function newsOf({ plots, outcomes }: StagedBorder, clicks: number, colors: SideColors): string {
  const last = outcomes.flatMap((outcome) => {
    if (outcome.type === "culture-moved") return `The last moved ${formatNumber(outcome.amount)} culture.`;
    if (outcome.type === "militia")
      return `The city resists, and drafts militia at ${outcome.healthPercent}% health.`;
    return outcome.type === "city-falls" ? "The city falls." : [];
  });
  const gains = [...SIDES, null].flatMap((side) => {
    const gained = plots.filter(({ owner, firstOwner }) => owner === side && firstOwner !== side).length;
    if (gained === 0) return [];
    return side
      ? `${colors[side].name} has gained ${counted(gained, "plot")}.`
      : `${counted(gained, "plot is", "plots are")} left to nobody.`;
  });
  return `${counted(clicks, "click")}. ${last.join(" ") || "The last moved nothing."} ${gains.join(" ") || "The border stands."}`;
}
