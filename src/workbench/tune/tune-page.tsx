import { useMemo } from "preact/hooks";
import { formatRules, type RuleFormat } from "../../formats/rules/format-rules.js";

import { PRESET_NAMES } from "../../model/layering.js";
import { type RuleContext, type Rules, resolveRules } from "../../rules/rules.js";
import { DiagnosticList } from "../controls/diagnostic-list.js";
import { Icon, IconButton } from "../controls/icon.js";
import { download } from "../download.js";
import type { Session, SessionState } from "../session.js";
import { Downloads } from "../understand/downloads.js";
import { layersIn, type RuleStack } from "../worker/protocol.js";
import { layerBetween, type Path, same, valueAt, withValue } from "../work/paths.js";
import { RuleForm } from "./rule-form.js";
import { WhatMoved } from "./what-moved.js";

export function TunePage({ session, state }: { session: Session; state: SessionState }) {
  const { result, stack, baseline } = state;
  const header: RuleContext = result?.header ?? {};
  const { rules, diagnostics } = useMemo(
    () => resolveRules(layersIn(stack), header),
    [stack, result?.matchId],
  );

  function change(path: Path, value: unknown): string | undefined {
    const { layers, edits } = session.state.stack;
    const stackWith = (own: unknown) => ({ layers, edits: withValue(edits, path, own) });
    // A value that the layers below give anyway is no change.
    const without = stackWith(undefined);
    const usable = session.problemsWith(without).length === 0;
    const given = usable && same(value, valueAt(resolveRules(layersIn(without), header).rules, path));
    const next = given ? without : stackWith(value);
    const problem = session.problemsWith(next)[0]?.message;
    if (problem === undefined && !same(next.edits, edits)) session.send({ type: "rules", stack: next });
    return problem;
  }
  const save = (name: string, layer: Rules, format: RuleFormat) =>
    download(name, formatRules(layer, format).text);
  return (
    <>
      <div class="headline">
        <div>
          <h1>Tune the rules</h1>
          <p class="result">
            {result ? "Every change runs the match again." : "Open a match to see what a change does."}
          </p>
        </div>
        <Layers stack={stack} onChange={(next) => session.send({ type: "rules", stack: next })} />
      </div>
      <div class={result ? "tune" : "tune alone"}>
        <div>
          <DiagnosticList diagnostics={diagnostics} />
          <RuleForm rules={rules} edits={stack.edits} statistics={result?.statistics} onChange={change} />
        </div>
        {baseline && (
          <WhatMoved before={baseline.analysis} onCompareFromHere={() => session.compareFromHere()} />
        )}
      </div>
      <div class="appendix">
        <section>
          <h2>Download the rules</h2>
          <div class="buttons">
            <button
              type="button"
              onClick={() => save("rules.json", layerBetween(resolveRules([], header).rules, rules), "json")}
            >
              <Icon name="download" /> Your changes <span class="kind">JSON</span>
            </button>
            <button type="button" onClick={() => save("all-rules.json", rules, "json")}>
              Every setting <span class="kind">JSON</span>
            </button>
            <button type="button" onClick={() => save("rules.ini", rules, "ini")}>
              SAGE <span class="kind">INI</span>
            </button>
            <button type="button" onClick={() => save("GlobalDefinesAlt.xml", rules, "xml")}>
              Civ4 defines <span class="kind">XML</span>
            </button>
          </div>
          <p class="subtitle">INI and XML hold only the settings that those games have names for.</p>
        </section>
        {result && <Downloads />}
      </div>
    </>
  );
}

function Layers({
  stack: { layers, edits },
  onChange,
}: {
  stack: RuleStack;
  onChange: (stack: RuleStack) => void;
}) {
  function addPreset(select: HTMLSelectElement) {
    const name = PRESET_NAMES.find((preset) => preset === select.value);
    select.value = "";
    const others = layers.filter((layer) => layer.name !== name);
    if (name) onChange({ layers: [...others, { name, rules: { extends: [name] } }], edits });
  }
  return (
    <div class="buttons layers">
      {layers.map((layer, index) => (
        <span class="chip" key={index}>
          {layer.name}
          <IconButton
            icon="close"
            label={`Remove ${layer.name}`}
            onClick={() => onChange({ layers: layers.filter((other) => other !== layer), edits })}
          />
        </span>
      ))}
      {Object.keys(edits).length > 0 && (
        <span class="chip">
          your changes
          <IconButton
            icon="close"
            label="Undo all your changes"
            onClick={() => onChange({ layers, edits: {} })}
          />
        </span>
      )}
      <select aria-label="Add a preset" onChange={({ currentTarget }) => addPreset(currentTarget)}>
        <option value="">Add a preset…</option>
        {PRESET_NAMES.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    </div>
  );
}
