import type { Analysis } from "../../analysis/analysis.js";
import { formatCsvFile } from "../../export/csv.js";
import { TABLES, tableOf } from "../../export/tables.js";
import { Icon } from "../controls/icon.js";
import { download } from "../download.js";
import { stemOf } from "../file-names.js";
import { useVeiled, useViewing } from "../viewing.js";
import { wordsOf } from "../words.js";

/** The same bytes as `warscore analyze --json` and `--csv -o FILE`. */
export function Downloads() {
  const { analysis, latest, noSpoilers } = useViewing();
  const veiled = useVeiled();
  async function save(ending: string, format: (analysis: Analysis) => string) {
    const result = await latest();
    download(`${stemOf(result.name)}.${ending}`, format(result.analysis));
  }
  const empty = (table: (typeof TABLES)[number]) =>
    table === "odds" || table === "swings"
      ? analysis.odds[table === "odds" ? "t" : table].length === 0
      : table !== "standings" &&
        table !== "timeline" &&
        analysis[table === "losses" ? "battles" : table].length === 0;
  return (
    <section>
      <h2>Download {noSpoilers && <span class="aside">These tell the whole match</span>}</h2>
      <div class="buttons">
        <button
          type="button"
          onClick={() => void save("analysis.json", (whole) => `${JSON.stringify(whole)}\n`)}
        >
          <Icon name="download" /> Analysis <span class="kind">JSON</span>
        </button>
        {TABLES.filter((table) => veiled || !empty(table)).map((table) => (
          <button
            type="button"
            key={table}
            onClick={() => void save(`${table}.csv`, (whole) => formatCsvFile(tableOf(whole, table)))}
          >
            {wordsOf(table)} <span class="kind">CSV</span>
          </button>
        ))}
      </div>
    </section>
  );
}
