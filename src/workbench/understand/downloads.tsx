import type { Analysis } from "../../analysis/analysis.js";
import { formatCsvFile } from "../../export/csv.js";
import { type TableName, tableOf, TABLES } from "../../export/tables.js";
import { Icon } from "../controls/icon.js";
import { download, fileNameOf } from "../download.js";
import { PostButtons } from "../post/post-buttons.js";
import { useHoldsBack, useViewing } from "../viewing.js";
import { wordsOf } from "../words.js";

export function Downloads() {
  return (
    <>
      <PostButtons />
      <DataFiles />
    </>
  );
}

/** The same bytes as `warscore analyze --json` and `--csv -o FILE`. */
function DataFiles() {
  const { analysis, latest, noSpoilers } = useViewing();
  const holdsBack = useHoldsBack();
  async function save(ending: string, format: (analysis: Analysis) => string) {
    const result = await latest();
    download(fileNameOf(result, noSpoilers, ending), format(result.analysis));
  }
  const { odds, battles, standings } = analysis;
  const rows = { ...analysis, losses: battles, odds: odds.t, swings: odds.swings, timeline: standings.t };
  const empty = (table: TableName) => table !== "standings" && rows[table].length === 0;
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
        {TABLES.filter((table) => holdsBack || !empty(table)).map((table) => (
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
