import { useContext, useMemo } from "preact/hooks";
import { error } from "../../model/diagnostics.js";
import { PRESET_NAMES } from "../../rules/rules.js";
import { IconButton } from "../controls/icon.js";
import { Warnings } from "../controls/warnings.js";
import { useLasting } from "../hooks.js";
import type { Session } from "../session.js";
import { modsIn } from "../try/mods.js";
import { Downloads } from "../understand/downloads.js";
import { ViewingContext } from "../viewing.js";
import { droppedFilesOf } from "../work/dropped-files.js";
import { EDITS_NAME, hasEdits, layersUnder, withLayers, withoutLayer } from "../work/rule-stack.js";
import { UndoButtons } from "../work/undo-buttons.js";
import type { RuleLayer, Tuning } from "../work/work.js";
import { REFUSALS } from "../worker/protocol.js";
import { Outcome } from "./outcome.js";
import { RuleDownloads, saveRules } from "./rule-downloads.js";
import { editedFile, type InForce } from "./rule-files.js";
import { RuleForm } from "./rule-form.js";
import { TuningContext, type TuningForm, useTuning } from "./setting.js";
import { Tuner } from "./tuner.js";
import { WhatMoved } from "./what-moved.js";

export function TunePage({ session, noSpoilers }: { session: Session; noSpoilers: boolean }) {
  const { work } = session;
  const { result, baseline } = session.state;
  const viewing = useContext(ViewingContext);
  const { tuning } = work.now;
  const ofMods = useMemo(() => modsIn(tuning.layers), [tuning.layers]);
  const { given = ofMods.presets, header = {} } = result ?? {};
  const tunerNow = () => new Tuner(work.now, given, header);
  const tuner = useMemo(tunerNow, [work.now.tuning, work.now.drafts, result?.matchId]);
  const unedited = useMemo(
    () => new Tuner({ tuning: { ...tuning, edits: {}, removed: [] }, drafts: [] }, given, header),
    [tuning.layers, tuning.dismissed, result?.matchId],
  );
  // Without a match, each file that is dropped opens its own tab.
  const last = result ? undefined : ofMods.last;
  const [section, setSection] = useLasting(`section${last?.name ?? ""}`, last?.bench ?? "standings");
  const inForce = { rules: tuner.rules, tuning, given, header };
  const ofRules = [
    ...tuner.gaps,
    ...(result?.analysis.diagnostics ?? [...tuner.problems, ...tuner.advice]),
  ].filter(({ severity }) => severity !== "info");
  // What a file's reader said of a setting is said anew above, of the rules as they now are.
  const ofFiles = tuning.layers.flatMap(({ file }) => file?.notes ?? []).filter(({ at }) => !at?.path);
  const form: TuningForm = {
    tuner,
    warnings: noSpoilers ? [...tuner.gaps, ...tuner.advice] : ofRules,
    players: new Map(viewing?.analysis.match.players.map(({ id, name }) => [id, name])),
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
            {result
              ? "Every change runs the match again."
              : "Stage a fight or a border, and every change plays it again."}
          </p>
        </div>
        <Layers session={session} inForce={inForce} />
      </div>
      <div class="tune">
        <RuleForm statistics={result?.statistics} section={section} onChoose={setSection} />
        <div class={result ? "outcome" : "outcome staged"} key={result ? "" : section}>
          <Warnings diagnostics={[...ofRules, ...ofFiles]} noSpoilers={noSpoilers && result !== null} />
          <Outcome
            work={work}
            unedited={(unedited.problems.length > 0 ? tuner : unedited).rules}
            section={section}
            onChoose={setSection}
          >
            {baseline && (
              <WhatMoved
                before={baseline.analysis}
                stack={baseline.stack}
                onCompareFromHere={() => session.compareFromHere()}
              />
            )}
          </Outcome>
        </div>
      </div>
      <div class="appendix">
        <RuleDownloads session={session} inForce={inForce} />
        {result && <Downloads />}
      </div>
    </TuningContext.Provider>
  );
}

function Layers({ session, inForce }: { session: Session; inForce: InForce }) {
  const { apply } = useTuning();
  const { tuning, given } = inForce;
  function download(layer: RuleLayer) {
    for (const file of droppedFilesOf([layer]))
      saveRules(session, file.name, () => editedFile(inForce, file));
  }
  const replace = (next: Tuning) => apply((tuner) => tuner.replace(next));
  function addPreset(select: HTMLSelectElement) {
    const name = PRESET_NAMES.find((preset) => preset === select.value);
    select.value = "";
    if (name) replace(withLayers(tuning, [{ name, rules: { extends: [name] } }]));
  }
  return (
    <div class="buttons layers">
      {layersUnder(tuning, given).map((layer, index) => (
        <span class="chip" key={index}>
          <bdi>{layer.name}</bdi>
          {layer.file && hasEdits(tuning) && (
            <IconButton
              icon="download"
              label={`Download ${layer.name} with your changes`}
              onClick={() => download(layer)}
            />
          )}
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
      <UndoButtons work={session.work} />
    </div>
  );
}
