import { useMemo } from "preact/hooks";
import { warning } from "../../model/diagnostics.js";
import { Icon } from "../controls/icon.js";
import { download } from "../download.js";
import { errorsOf } from "../refusals.js";
import type { Session } from "../session.js";
import { titleOfSetting } from "../words.js";
import { droppedFilesOf } from "../work/dropped-files.js";
import { editedFile, type InForce, jsonFile, newFile, type RuleFile } from "./rule-files.js";

const GAME_FILES = [
  { format: "ini", label: "SAGE", name: "rules.ini" },
  { format: "xml", label: "Civ4 defines", name: "GlobalDefinesAlt.xml" },
] as const;

/** Downloads a file, and says what it lacks. */
export function saveRules(session: Session, name: string, write: () => RuleFile) {
  try {
    const { content, lacking } = write();
    download(name, content);
    const unfinished = session.work.now.drafts.map(
      ({ path }) => `What is unfinished in ${titleOfSetting(path.join("."))}`,
    );
    const diagnostics = [...lacking, ...unfinished].map((what) => warning("cannot-hold", what));
    const title = `${name} is saved, but it does not give these as the page has them`;
    session.tell(diagnostics.length > 0 ? { tone: "info", title, diagnostics } : null);
  } catch (thrown) {
    session.refuse(`${name} cannot be written`, errorsOf(thrown));
  }
}

export function RuleDownloads({ session, inForce }: { session: Session; inForce: InForce }) {
  const { tuning } = inForce;
  const dropped = useMemo(() => droppedFilesOf(tuning.layers), [tuning.layers]);

  const button = (label: string, format: string, name: string, write: () => RuleFile) => (
    <button type="button" key={label} onClick={() => saveRules(session, name, write)}>
      <Icon name="download" /> <bdi>{label}</bdi> <span class="kind">{format.toUpperCase()}</span>
    </button>
  );
  // A new file in place of a mod's own would lose all that warscore does not read of it.
  const fresh = GAME_FILES.filter(({ format }) => !dropped.some((file) => file.format === format));
  return (
    <section class="rule-downloads">
      <h2>Download the rules</h2>
      <div class="buttons">
        {dropped.map((file) => button(file.name, file.format, file.name, () => editedFile(inForce, file)))}
        {button("Your changes", "json", "rules.json", () => jsonFile(inForce, "changes"))}
        {button("Every setting", "json", "all-rules.json", () => jsonFile(inForce, "everything"))}
        {fresh.map(({ format, label, name }) => button(label, format, name, () => newFile(inForce, format)))}
      </div>
      <p class="subtitle">
        A file that you dropped comes back with your changes, and every other byte as it was. A new INI or XML
        file holds only the settings that warscore reads, so drop a mod’s own file to change it.
      </p>
    </section>
  );
}
