// Settings whose entries the user names: factions, the catalogue's domains and events, and weights by kind.
import { useState } from "preact/hooks";
import { quote } from "../../model/diagnostics.js";
import { canonicalKey, FACTIONS_PATH } from "../../formats/rules/paths.js";
import { Icon, IconButton } from "../controls/icon.js";
import { useLasting } from "../hooks.js";
import { wordsOf } from "../words.js";
import { keysAt, type Path, valueAt } from "../work/paths.js";
import { entryOf, fieldsOf, type Group, type Setting } from "./form-schema.js";
import { SettingName, useTuning } from "./setting.js";
import { SettingField } from "./setting-field.js";

interface TableProps {
  readonly table: Setting;
  readonly groups: readonly Group[];
}

/** The least that makes an event of the catalogue a story. */
const NEW_EVENT = { strength: 25 };

export function TableField({ table, groups }: TableProps) {
  const { path, description } = table;
  return (
    <div class={useTuning().tuner.isEdited(path) ? "setting table edited" : "setting table"}>
      <SettingName path={path} label={wordsOf(path.at(-1) ?? "")} />
      <p class="subtitle">{description}</p>
      <Entries table={table} groups={groups} />
    </div>
  );
}

function Entries({ table, groups }: TableProps) {
  const { tuner, apply } = useTuning();
  const { path } = table;
  const [opened, setOpened] = useLasting<string | null>(`open ${path.join(".")}`, null);
  const names = keysAt(tuner.rules, path);
  const noun = nounOf(path);
  const { input } = entryOf(table, "");
  const blank = input === "number" ? 1 : noun === "event" ? NEW_EVENT : {};
  const remove = (entry: Setting) => apply((latest) => latest.remove(entry.path));

  /** Gives a new entry its name, or an old one another. */
  function giveName(typed: string, old?: Setting): string | undefined {
    const name = typed.trim();
    if (name === "") return `The ${noun} needs a name.`;
    const taken = names.find((other) => canonicalKey(path, other) === canonicalKey(path, name));
    if (taken !== undefined && (taken === name || taken !== old?.path.at(-1)))
      return `There is already ${quote(taken)}.`;
    apply((latest) => (old ? latest.rename(old.path, [...path, name]) : latest.add([...path, name], blank)));
    setOpened(name);
    return undefined;
  }

  return (
    <div class="table-entries">
      {names.map((name) => {
        const entry = entryOf(table, name);
        const removable = tuner.canRemove(entry.path);
        const remover = removable && (
          <IconButton icon="close" label={`Remove ${name}`} onClick={() => remove(entry)} />
        );
        if (input === "number")
          return (
            <SettingField key={name} setting={entry} label={name}>
              {remover}
            </SettingField>
          );
        const open = name === opened;
        return (
          <div key={name} class={tuner.isEdited(entry.path) ? "table-entry edited" : "table-entry"}>
            <div class="entry-head">
              <button type="button" aria-expanded={open} onClick={() => setOpened(open ? null : name)}>
                <Icon name="chevron" /> <bdi>{name}</bdi>
              </button>
              {remover}
            </div>
            {open && removable && (
              <NameForm
                id={entry.path}
                label={`New name of ${name}`}
                verb="Rename"
                onName={(typed) => giveName(typed, entry)}
              />
            )}
            {open && !removable && (
              <p class="subtitle">
                A preset or the match gives this {noun}, so it cannot be removed or renamed.
              </p>
            )}
            {open && <Contents table={entry} groups={groups} />}
          </div>
        );
      })}
      <NameForm id={[...path, ""]} label={`Name of a new ${noun}`} verb={`Add ${noun}`} onName={giveName} />
    </div>
  );
}

function Contents({ table: entry, groups }: TableProps) {
  const { victoryCells } = useTuning().tuner.rules;
  if (entry.input === "table") return <Entries table={entry} groups={groups} />;
  const ofFaction = entry.path.slice(0, -1).join(".") === FACTIONS_PATH;
  const inherited = ({ path }: Setting) =>
    JSON.stringify(victoryCells.factionsInherit ? valueAt(victoryCells, path.slice(-1)) : 0);
  return (
    <>
      {fieldsOf(entry, groups).map((field) =>
        field.input === "table" ? (
          <TableField key={field.path.at(-1)} table={field} groups={groups} />
        ) : (
          <SettingField
            key={field.path.at(-1)}
            setting={field}
            fallback={ofFaction ? inherited(field) : undefined}
          />
        ),
      )}
    </>
  );
}

interface NameFormProps {
  readonly id: Path;
  readonly label: string;
  readonly verb: string;
  /** Returns why the name cannot be used, if it cannot. */
  readonly onName: (name: string) => string | undefined;
}

function NameForm({ id, label, verb, onName }: NameFormProps) {
  const [name, setName] = useLasting(`name ${id.join(".")}`, "");
  const [problem, setProblem] = useState<string | undefined>(undefined);
  function submit() {
    const found = onName(name);
    setProblem(found);
    if (found === undefined) setName("");
  }
  return (
    <div class="name-form">
      <input
        aria-label={label}
        placeholder={label}
        value={name}
        spellcheck={false}
        autocapitalize="off"
        onInput={({ currentTarget }) => setName(currentTarget.value)}
        onKeyDown={({ key, isComposing }) => key === "Enter" && !isComposing && submit()}
      />
      <button type="button" onClick={submit}>
        {verb}
      </button>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}

/** What one entry of a table is. */
function nounOf([, ...keys]: Path): string {
  if (keys[0] === "catalogue") return ["domain", "event"][keys.length - 1] ?? "unit type";
  return keys[0] === "factions" ? "faction" : keys.at(-1) === "multiplier" ? "domain" : "kind";
}
