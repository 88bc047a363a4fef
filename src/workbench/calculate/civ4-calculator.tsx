import { useMemo } from "preact/hooks";
import { COMPONENT_NAMES } from "../../export/civ4-advice.js";
import { listed } from "../../export/text.js";
import { calendarCaveats, checkTypedValues } from "../../games/civ4/caveats.js";
import { civ4InputsOf, civ4RulesOf } from "../../reading/civ4-inputs.js";
import {
  CIV4_COMPONENTS,
  CIV4_DIFFICULTIES,
  CIV4_ERAS,
  CIV4_SPEEDS,
  type Civ4Rules,
} from "../../games/civ4/score/index.js";
import type { Rules } from "../../rules/rules.js";
import { unpack } from "../base64.js";
import { DiagnosticList } from "../controls/diagnostic-list.js";
import { Table } from "../controls/table.js";
import { Warnings } from "../controls/warnings.js";
import { baseNameOf } from "../file-names.js";
import type { Civ4Reading, Civ4Source } from "../work/work.js";
import type { WorkStore } from "../work/work-store.js";
import { Answer } from "./civ4-answer.js";
import {
  answerOf,
  type Civ4Form,
  COLUMNS,
  type Column,
  type Field,
  formOf,
  LABELS,
  labelOf,
} from "./civ4-form.js";
import { attempt, ChoiceField, FilledFrom, NoAnswer, NumberField, NumberInput } from "./fields.js";

interface CalculatorProps {
  readonly work: WorkStore;
  readonly source: Civ4Source | null;
}

export function Civ4Calculator({ work, source, layers }: CalculatorProps & { layers: readonly Rules[] }) {
  const read = useMemo(
    () =>
      attempt(() => {
        // The rules decide a map's maxima, and whether a save's scores add up.
        const reread = ({ name, file, packed }: Civ4Reading) => ({
          name,
          file: (packed && civ4InputsOf(unpack(packed), layers, name)) || file,
        });
        const now = source && { ...reread(source), earlier: source.earlier && reread(source.earlier) };
        return { source: now, rules: civ4RulesOf(layers, now?.file) };
      }),
    [source, JSON.stringify(layers)],
  );
  return typeof read === "string" ? <NoAnswer>{read}</NoAnswer> : <Calculator work={work} {...read} />;
}

function Calculator({ work, source, rules }: CalculatorProps & { rules: Civ4Rules }) {
  const { typed } = work.now;
  const form = useMemo(() => formOf(source, rules, typed), [rules, typed]);
  const answer = useMemo(() => attempt(() => answerOf(form, rules), labelOf), [form]);
  const total = typeof answer === "string" ? undefined : answer.scores.scoreboard.total;
  const notes = [
    ...(source?.file.diagnostics ?? []),
    ...(form.since?.diagnostics ?? []),
    ...calendarCaveats(source?.file, form.calendar),
    ...(total === undefined ? [] : checkTypedValues(form.player, total, "drop the mod’s GlobalDefines.xml")),
  ];
  return (
    <>
      <Warnings diagnostics={notes} />
      <div class="calculator">
        <div class="card inputs">
          <Origin work={work} source={source} form={form} />
          <Inputs work={work} source={source} form={form} />
          <DiagnosticList diagnostics={notes.filter(({ severity }) => severity === "info")} />
        </div>
        <div class="card answer">
          {typeof answer === "string" ? (
            <NoAnswer>{answer}</NoAnswer>
          ) : (
            <Answer answer={answer} calendar={form.calendar} />
          )}
        </div>
      </div>
    </>
  );
}

/** Where the figures come from. */
function Origin({ work, source, form: { overriding, keyOf } }: CalculatorProps & { form: Civ4Form }) {
  function forget() {
    const keys = overriding.map(keyOf);
    work.change({
      typed: Object.fromEntries(Object.entries(work.now.typed).filter(([key]) => !keys.includes(key))),
    });
  }
  return (
    <>
      {source && (
        <FilledFrom
          name={source.name}
          onPutAway={work.now.civ4 ? () => work.change({ civ4: null }) : undefined}
        />
      )}
      <p class="subtitle">
        {!source && "An example. Drop a save or a map, or type your own. "}
        The game shows yours and the maximum when you point at your name on the scoreboard.
      </p>
      {overriding.length > 0 && (
        <div class="warnings">
          <p>What you typed counts, not the file, for {listed(overriding.map(labelOf))}.</p>
          <button type="button" onClick={forget}>
            Use the file’s values
          </button>
        </div>
      )}
    </>
  );
}

function Inputs({ work, source, form }: CalculatorProps & { form: Civ4Form }) {
  const players = source?.file.players.filter(({ alive }) => alive) ?? [];
  const columns = Object.keys(COLUMNS) as Column[];
  const number = (field: Field) => ({
    label: LABELS[field],
    // A measured rate counts in full, as on the command line, and is shown as far as it fits.
    value:
      form.keyOf(field) in work.now.typed
        ? form.texts[field]
        : form.texts[field].replace(/.*\.\d{4,}$/, (rate) => String(Number(Number(rate).toFixed(3)))),
    marked: form.overriding.includes(field),
    onChange: (text: string) => work.type(form.keyOf(field), text),
  });
  const choice = (field: Field, choices: readonly string[]) => (
    <ChoiceField {...number(field)} choices={choices} value={form.texts[field] || undefined} />
  );
  const entries = CIV4_COMPONENTS.map((component) => [
    COMPONENT_NAMES[component],
    ...columns.map((column) => <NumberInput {...number(`${column}.${component}`)} />),
  ]);
  return (
    <>
      {players.length > 0 && (
        <ChoiceField
          label="Player"
          choices={players.map(({ id }) => id)}
          nameOf={(id) => players.find((player) => player.id === id)?.name ?? id}
          value={form.player?.id}
          onChange={(id) => work.type(form.keyOf("player"), id)}
        />
      )}
      <Table kind="entries" rows={[["", ...Object.values(COLUMNS)], ...entries]} />
      <p class="subtitle growth">
        {form.since?.raw && source?.earlier ? (
          <>
            Gains measured from turn {form.since.fromTurn} (<bdi>{baseNameOf(source.earlier.name)}</bdi>) to
            turn {form.since.toTurn}.
          </>
        ) : (
          !form.since && "To have your gains measured, drop two saves of one game together."
        )}
      </p>
      <div class="fields">
        <NumberField {...number("turn")} />
        <NumberField {...number("endTurn")} />
        {choice("speed", CIV4_SPEEDS)}
        {choice("era", CIV4_ERAS)}
        {choice("difficulty", CIV4_DIFFICULTIES)}
        <NumberField {...number("teams")} />
        {choice("domination", ["on", "off"])}
      </div>
    </>
  );
}
