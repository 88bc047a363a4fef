import { useMemo, useState } from "preact/hooks";
import { Tabs } from "../controls/tabs.js";
import { SECTIONS } from "../../model/layering.js";
import type { ResolvedRules, Rules } from "../../rules/rules.js";
import { wordsOf } from "../words.js";
import { type Path, valueAt } from "../work/paths.js";
import { formGroups, type Group, type Setting } from "./form-schema.js";
import { FormulaEditor } from "./formula-editor.js";
import { SettingField } from "./setting-field.js";

interface RuleFormProps {
  readonly rules: ResolvedRules;
  readonly edits: Rules;
  readonly statistics: readonly string[] | undefined;
  readonly onChange: (path: Path, value: unknown) => string | undefined;
}

type Section = (typeof SECTIONS)[number];

/** The setting of `standings` that each score model reads. The others' would change nothing, and are left out. */
const MODEL_SETTINGS = { formula: "parts", civ4: "civ4", galciv2: "galciv2" };

export function RuleForm({ rules, edits, statistics, onChange }: RuleFormProps) {
  const groups = useMemo(formGroups, []);
  const [section, setSection] = useState<Section>("standings");
  const [query, setQuery] = useState("");
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const edited = ({ path }: Setting) => valueAt(edits, path) !== undefined;
  // The size of a plot belongs to no system, and matters most to territory.
  const sectionOf = ({ path }: Setting) => (path.length > 1 ? path[0] : "influence");

  function isShown(setting: Setting): boolean {
    const [top, key = ""] = setting.path;
    const text = `${setting.path.join(".")} ${setting.description}`.toLowerCase();
    if (words.length > 0) return words.every((word) => text.includes(word));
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
  const tabs = SECTIONS.map((id) => ({
    id,
    label: wordsOf(id),
    count: changed.filter((setting) => sectionOf(setting) === id).length || undefined,
  }));

  function choose(chosen: Section) {
    setSection(chosen);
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
              const props = {
                setting,
                value: valueAt(rules, setting.path),
                edited: edited(setting),
                onChange: (value: unknown) => onChange(setting.path, value),
              };
              if (setting.input === "formulas")
                return <FormulaEditor key={key} {...props} statistics={statistics} />;
              return <SettingField key={key} {...props} />;
            })}
            {path.join(".") === "standings" && rules.standings.model !== "formula" && (
              <p class="empty">To write the score as formulas of your own, choose the model “formula”.</p>
            )}
          </section>
        ))}
        {shown.length === 0 && (
          <p class="empty">No setting has those words in its name or its description.</p>
        )}
      </Tabs>
    </div>
  );
}
