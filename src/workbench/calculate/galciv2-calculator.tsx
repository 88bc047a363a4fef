import { useMemo } from "preact/hooks";
import { checkGaps } from "../../export/galciv2-gaps.js";
import { type Rules, resolveRules } from "../../rules/rules.js";
import { scoreGalCiv2 } from "../../games/galciv2/score/calculator.js";
import { checkColumns } from "../../games/galciv2/score/curve-checks.js";
import { type Between, everyTurn } from "../../games/galciv2/score/every-turn.js";
import { GALCIV2_CURVES, GALCIV2_READINGS, GALCIV2_VICTORIES } from "../../games/galciv2/score/rules.js";
import { Icon, IconButton } from "../controls/icon.js";
import { Switch } from "../controls/switch.js";
import { Table } from "../controls/table.js";
import { Warnings } from "../controls/warnings.js";
import { useLasting } from "../hooks.js";
import { refusalOf } from "../refusals.js";
import { titleOfSetting, wordsOf } from "../words.js";
import type { Milestone } from "../work/work.js";
import type { WorkStore } from "../work/work-store.js";
import type { Result } from "../worker/protocol.js";
import { canBeKept, curveTableOf } from "./curve-table.js";
import { attempt, ChoiceField, FilledFrom, NoAnswer, NumberField, NumberInput } from "./fields.js";
import { Answer } from "./galciv2-answer.js";
import { checkedRows, EXAMPLE, rowsOf } from "./milestones.js";

const READINGS = {
  rules: "As the rules in force say",
  galciv2: "Each turn divided twice",
  "galciv2-stardock": "Stardock’s, with a square root",
  "galciv2-legacy": "Before version 1.1",
} as const;
const BETWEEN: Record<Between, string> = {
  level: "Each value holds until the next",
  straight: "The curves run straight",
};

const DIFFICULTY = "galciv2/Difficulty";
const ENDINGS = ["none", ...GALCIV2_VICTORIES] as const;
const COLUMNS = ["turn", ...GALCIV2_CURVES] as const;

interface CalculatorProps {
  readonly work: WorkStore;
  readonly result: Result | null;
  readonly layers: readonly Rules[];
}

export function GalCiv2Calculator({ work, result, layers }: CalculatorProps) {
  const { typed, milestones } = work.now;
  /** A choice that is kept with the user's work. It is the first until they make another. */
  function choice<Choice extends string>(
    label: string,
    choices: readonly Choice[],
    nameOf?: (choice: Choice) => string,
  ) {
    const value = choices.find((known) => known === typed[`galciv2/${label}`]) ?? choices[0];
    const onChange = (chosen: Choice) => work.type(`galciv2/${label}`, chosen);
    return [value, <ChoiceField key={label} {...{ label, choices, nameOf, value, onChange }} />] as const;
  }
  const named = <Choice extends string>(label: string, names: Record<Choice, string>) =>
    choice(label, Object.keys(names) as Choice[], (key) => names[key]);

  const ofMatch = useMemo(() => result && curveTableOf(result), [result]);
  const table = work.now.table ?? ofMatch;
  const players = table?.players ?? [];
  const playerOf = (id?: string) => players.find((known) => known.id === id);
  const [byHand, setByHand] = useLasting(`typed curves ${table?.name ?? ""}`, false);
  const [player, playerField] = choice(
    "Player",
    players.map(({ id }) => id),
    (id) => playerOf(id)?.name ?? id,
  );
  const [ending, endingField] = choice("Victory", ENDINGS);
  const [reading = "rules", readingField] = named("Reading of the sources", READINGS);
  const [between = "level", betweenField] = named("Between the turns given", BETWEEN);
  const given = byHand ? undefined : playerOf(player)?.turns;
  const inForce = useMemo(
    () => attempt(() => resolveRules(layers).rules.standings.galciv2),
    [JSON.stringify(layers)],
  );
  const difficulty = typed[DIFFICULTY] ?? (typeof inForce === "string" ? "" : String(inForce.difficulty));

  const answer = useMemo(
    () =>
      attempt(
        () => {
          if (typeof inForce === "string") return inForce;
          if (difficulty === "") return "Fill in the difficulty.";
          const rows = checkedRows(given ?? rowsOf(milestones ?? EXAMPLE));
          const columns = GALCIV2_CURVES.filter((curve) => rows.some((row) => curve in row));
          const warnings = checkColumns(table && given ? table.statistics : columns);
          const turns = between === "level" ? rows : everyTurn(rows, between);
          const rules = {
            ...inForce,
            ...(reading !== "rules" && GALCIV2_READINGS[reading]),
            difficulty: Number(difficulty),
          };
          const options = { victory: ending === "none" ? undefined : ending, rules };
          if (given ?? milestones)
            warnings.push(...checkGaps(turns, (other) => scoreGalCiv2(other, options).total));
          return { turns, options, warnings, score: scoreGalCiv2(turns, options) };
        },
        (path) => titleOfSetting(path.replace(/^rules\./, "")),
      ),
    [given, milestones, inForce, reading, ending, between, difficulty],
  );
  const ofFile = byHand ? [] : [...(table?.notes ?? []), ...(result && !ofMatch ? whyNoCurves(result) : [])];
  // The open match would fill the calculator again at once.
  const isOpen = table === ofMatch || (result?.dropped && table?.name === result.name);
  const putAway = isOpen ? undefined : () => work.change({ table: null });
  return (
    <>
      <Warnings diagnostics={[...ofFile, ...(typeof answer === "string" ? [] : answer.warnings)]} />
      <div class="calculator">
        <div class="card inputs">
          {table && given && <FilledFrom name={table.name} onPutAway={putAway} />}
          <p class="subtitle">
            {!given &&
              `${milestones ? "" : "An example. "}Type a few turns, or drop a table with these columns. `}
            {given &&
              result?.dropped &&
              !work.now.table &&
              ofMatch &&
              !canBeKept(ofMatch) &&
              "It is too long to outlast a reload. "}
            Population is in millions. This is a model: the game’s own formula is not public.
          </p>
          {table && <Switch label="Type the curves instead" on={byHand} onChange={setByHand} />}
          {!given && (
            <Milestones
              rows={milestones ?? EXAMPLE}
              onChange={(rows, cell) => work.change({ milestones: rows }, cell)}
            />
          )}
          {given && players.length > 1 && playerField}
          {betweenField}
          <div class="fields">
            {endingField}
            <NumberField
              label="Difficulty"
              value={difficulty}
              onChange={(text) => work.type(DIFFICULTY, text)}
            />
          </div>
          {readingField}
        </div>
        <div class="card answer">
          {typeof answer === "string" ? <NoAnswer>{answer}</NoAnswer> : <Answer {...answer} />}
        </div>
      </div>
    </>
  );
}

function whyNoCurves({ header, statistics }: Result) {
  const isTable = header.clock === "turns" && !header.map && header.game === undefined;
  return isTable ? refusalOf(() => checkColumns(statistics)) : [];
}

interface MilestonesProps {
  readonly rows: readonly Milestone[];
  readonly onChange: (rows: readonly Milestone[], cell?: string) => void;
}

function Milestones({ rows, onChange }: MilestonesProps) {
  const replace = (index: number, more: Milestone[] = [], cell?: string) =>
    onChange([...rows.slice(0, index), ...more, ...rows.slice(index + 1)], cell);
  const last = rows.at(-1);
  const entries = rows.map((row, index) => [
    ...COLUMNS.map((column) => (
      <NumberInput
        label={`${wordsOf(column)}, row ${index + 1}`}
        value={row[column]}
        onChange={(text) => replace(index, [{ ...row, [column]: text }], `${column} ${index}`)}
      />
    )),
    rows.length > 1 && (
      <IconButton icon="close" label={`Remove row ${index + 1}`} onClick={() => replace(index)} />
    ),
  ]);
  return (
    <>
      <Table kind="entries milestones" headed={false} rows={[[...COLUMNS.map(wordsOf), ""], ...entries]} />
      <button
        type="button"
        onClick={() => last && replace(rows.length, [{ ...last, turn: String(Number(last.turn) + 48) }])}
      >
        <Icon name="plus" /> Add a turn
      </button>
    </>
  );
}
