import { formatCsvFile } from "../../export/csv.js";
import { TABLES, tableOf } from "../../export/tables.js";
import { Icon } from "../controls/icon.js";
import { download } from "../download.js";
import { stemOf } from "../file-names.js";
import { useViewing } from "../viewing.js";
import { wordsOf } from "../words.js";

/** The same bytes as `warscore analyze --json` and `--csv -o FILE`. */
export function Downloads() {
  const { analysis, name, noSpoilers } = useViewing();
  const stem = stemOf(name);
  const empty = (table: (typeof TABLES)[number]) =>
    table !== "standings" &&
    table !== "timeline" &&
    analysis[table === "losses" ? "battles" : table].length === 0;
  return (
    <section>
      <h2>Download {noSpoilers && <span class="aside">These tell the whole match</span>}</h2>
      <div class="buttons">
        <button
          type="button"
          onClick={() => download(`${stem}.analysis.json`, `${JSON.stringify(analysis)}\n`)}
        >
          <Icon name="download" /> Analysis <span class="kind">JSON</span>
        </button>
        {TABLES.filter((table) => !empty(table)).map((table) => (
          <button
            type="button"
            key={table}
            onClick={() => download(`${stem}.${table}.csv`, formatCsvFile(tableOf(analysis, table)))}
          >
            {wordsOf(table)} <span class="kind">CSV</span>
          </button>
        ))}
      </div>
    </section>
  );
}
