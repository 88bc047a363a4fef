import { useMemo } from "preact/hooks";
import { Tabs } from "../controls/tabs.js";
import { SCORE_MODELS } from "../../games/score-models.js";
import { sectionsOf } from "../../rules/json-schema.js";
import { useLasting } from "../hooks.js";
import { wordsOf } from "../words.js";
import { findSettings } from "./find-setting.js";
import { formGroups, type Group, type Setting } from "./form-schema.js";
import { FormulaEditor } from "./formula-editor.js";
import { useTuning } from "./setting.js";
import { SettingField } from "./setting-field.js";
import { TableField } from "./table-field.js";

/** The setting of `standings` that each score model reads. The others' would change nothing, and are left out. */
const MODEL_SETTINGS = Object.fromEntries([
  ["formula", "parts"],
  ...SCORE_MODELS.map(({ name }) => [name, name] as const),
]);

interface RuleFormProps {
  readonly statistics: readonly string[] | undefined;
  readonly section: string;
  readonly onChoose: (section: string) => void;
}

export function RuleForm({ statistics, section, onChoose }: RuleFormProps) {
  const { tuner } = useTuning();
  const { rules } = tuner;
  const groups = useMemo(formGroups, []);
  const [query, setQuery] = useLasting("query", "");
  const found = query.trim() === "" ? undefined : findSettings(query, groups, rules);
  const edited = ({ path }: Setting) => tuner.isEdited(path);
  // The size of a plot belongs to no system, and matters most to territory.
  const sectionOf = ({ path }: Setting) => (path.length > 1 ? path[0] : "influence");

  function isShown(setting: Setting): boolean {
    const [top, key = ""] = setting.path;
    if (found) return found.includes(setting);
    const ofAModel = top === "standings" && Object.values(MODEL_SETTINGS).includes(key);
    return (
      sectionOf(setting) === section &&
      (!ofAModel || key === MODEL_SETTINGS[rules.standings.model] || edited(setting))
    );
  }
  const shown = [...groups.slice(1), ...groups.slice(0, 1)]
    .map((group): Group => ({ ...group, settings: group.settings.filter(isShown) }))
    .filter(({ settings }) => settings.length > 0);
  const changed = groups.flatMap(({ settings }) => settings.filter(edited));
  const tabs = sectionsOf().map((id) => ({
    id,
    label: wordsOf(id),
    count: changed.filter((setting) => sectionOf(setting) === id).length || undefined,
  }));

  function choose(chosen: string) {
    onChoose(chosen);
    setQuery("");
  }
  return (
    <div class="card rule-form">
      <input
        type="search"
        aria-label="Find a setting"
        placeholder="Find a setting"
        value={query}
        onInput={({ currentTarget }) => setQuery(currentTarget.value)}
      />
      <Tabs label="Systems" tabs={tabs} chosen={section} onChoose={choose}>
        {shown.map(({ path, description, settings }) => (
          <section key={path.join(".")}>
            <h2>{path.map(wordsOf).join(" › ") || "Plots"}</h2>
            <p class="subtitle">{description}</p>
            {settings.map((setting) => {
              const key = setting.path.join(".");
              if (setting.input === "formulas")
                return <FormulaEditor key={key} path={setting.path} statistics={statistics} />;
              if (setting.input === "table") return <TableField key={key} table={setting} groups={groups} />;
              return <SettingField key={key} setting={setting} />;
            })}
            {path.join(".") === "standings" && rules.standings.model !== "formula" && (
              <p class="empty">To write the score as formulas of your own, choose the model “formula”.</p>
            )}
          </section>
        ))}
        {shown.length === 0 && (
          <p class="empty">No setting has those words in its names or its description.</p>
        )}
      </Tabs>
    </div>
  );
}
