import { Icon } from "../controls/icon.js";
import { download } from "../download.js";
import type { WorkStore } from "./work-store.js";

export function StorageWarnings({ work }: { work: WorkStore }) {
  const discard = () => confirm("Discard the old work? This cannot be undone.") && work.discardUnreadable();
  return (
    <>
      {work.unkept && (
        <p class="warnings" role="alert">
          This browser will not keep your work: its storage is off or full. Download your rules from Tune
          before you close or reload the page.
        </p>
      )}
      {work.unreadable && (
        <div class="warnings" role="alert">
          <p>
            Work that this browser kept from an earlier time cannot be read, so the page goes without it. It
            is kept as it was until you discard it.
          </p>
          <div class="buttons">
            <button type="button" onClick={() => download("unreadable-work.txt", work.unreadable)}>
              <Icon name="download" /> Download the old work
            </button>
            <button type="button" onClick={discard}>
              Discard it
            </button>
          </div>
        </div>
      )}
    </>
  );
}
