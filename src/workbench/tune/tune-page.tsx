import { useMemo } from "preact/hooks";
import { error } from "../../model/diagnostics.js";
import { PRESET_NAMES } from "../../rules/rules.js";
import { IconButton } from "../controls/icon.js";
import { Warnings } from "../controls/warnings.js";
import type { Session } from "../session.js";
import { Downloads } from "../understand/downloads.js";
import { EDITS_NAME, hasEdits, layersUnder, withLayers, withoutLayer } from "../work/rule-stack.js";
import { UndoButtons } from "../work/undo-buttons.js";
import type { Tuning } from "../work/work.js";
import { REFUSALS } from "../worker/protocol.js";
import { RuleDownloads } from "./rule-downloads.js";
import { RuleForm } from "./rule-form.js";
import { TuningContext, type TuningForm, useTuning } from "./setting.js";
import { Tuner } from "./tuner.js";
import { WhatMoved } from "./what-moved.js";

export function TunePage({ session, noSpoilers }: { session: Session; noSpoilers: boolean }) {
  const { work } = session;
  const { result, baseline } = session.state;
  const tunerNow = () => new Tuner(work.now, result?.given ?? [], result?.header ?? {});
  const tuner = useMemo(tunerNow, [work.now, result?.matchId]);
  const ofRules = [
    ...tuner.gaps,
    ...(result?.analysis.diagnostics ?? [...tuner.problems, ...tuner.advice]),
  ].filter(({ severity }) => severity !== "info");
  // What a file's reader said of a setting is said anew above, of the rules as they now are.
  const ofFiles = work.now.tuning.layers
    .flatMap(({ file }) => file?.notes ?? [])
    .filter(({ at }) => !at?.path);
  const form: TuningForm = {
    tuner,
    warnings: noSpoilers ? [...tuner.gaps, ...tuner.advice] : ofRules,
    players: new Map(result?.analysis.match.players.map(({ id, name }) => [id, name])),
    apply(change, field) {
      const changed = change(tunerNow());
      if (typeof changed === "string") session.refuse(REFUSALS.rules, [error("bad-value", changed)]);
      else work.change(changed, field);
    },
  };
  return (
    <TuningContext.Provider value={form}>
      <div class="headline">
        <div>
          <h1>Tune the rules</h1>
          <p class="result">
            {result ? "Every change runs the match again." : "Open a match to see what a change does."}
          </p>
        </div>
        <Layers session={session} />
      </div>
      <div class={result ? "tune" : "tune alone"}>
        <RuleForm statistics={result?.statistics} />
        <div class="outcome">
          <Warnings diagnostics={[...ofRules, ...ofFiles]} noSpoilers={noSpoilers && result !== null} />
          {baseline && (
            <WhatMoved before={baseline.analysis} onCompareFromHere={() => session.compareFromHere()} />
          )}
        </div>
      </div>
      <div class="appendix">
        <RuleDownloads session={session} rules={tuner.rules} />
        {result && <Downloads />}
      </div>
    </TuningContext.Provider>
  );
}

function Layers({ session: { work, state } }: { session: Session }) {
  const { apply } = useTuning();
  const { tuning } = work.now;
  const replace = (next: Tuning) => apply((tuner) => tuner.replace(next));
  function addPreset(select: HTMLSelectElement) {
    const name = PRESET_NAMES.find((preset) => preset === select.value);
    select.value = "";
    if (name) replace(withLayers(tuning, [{ name, rules: { extends: [name] } }]));
  }
  return (
    <div class="buttons layers">
      {layersUnder(tuning, state.result?.given ?? []).map((layer, index) => (
        <span class="chip" key={index}>
          <bdi>{layer.name}</bdi>
          <IconButton
            icon="close"
            label={`Remove ${layer.name}`}
            onClick={() => replace(withoutLayer(tuning, layer))}
          />
        </span>
      ))}
      {hasEdits(tuning) && (
        <span class="chip">
          {EDITS_NAME}
          <IconButton
            icon="close"
            label="Undo all your changes"
            onClick={() => apply((tuner) => tuner.revert([]))}
          />
        </span>
      )}
      <select aria-label="Add a preset" onChange={({ currentTarget }) => addPreset(currentTarget)}>
        <option value="">Add a preset…</option>
        {PRESET_NAMES.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
      <UndoButtons work={work} />
    </div>
  );
}
