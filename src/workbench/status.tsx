// What the page has to say on top of whichever view is open.
import { DiagnosticList } from "./controls/diagnostic-list.js";
import { IconButton } from "./controls/icon.js";
import { EncodingChoice } from "./encoding-choice.js";
import { allInPageWords } from "./refusals.js";
import type { Session } from "./session.js";
import { StorageWarnings } from "./work/storage-warnings.js";

export function Status({ session }: { session: Session }) {
  const { progress, notice, result } = session.state;
  return (
    <>
      <StorageWarnings work={session.work} />
      {result && result.refusal.length > 0 && (
        <div class="warnings" role="alert">
          <strong>This match cannot run under your rules, so it is shown without them</strong>
          <DiagnosticList diagnostics={allInPageWords(result.refusal)} />
        </div>
      )}
      {progress && (
        <div class="progress" role="status">
          <span>{progress.label}…</span>
          {progress.share === null ? (
            <progress key="unknown" aria-label="Progress" />
          ) : (
            <progress aria-label="Progress" value={progress.share} />
          )}
        </div>
      )}
      {notice && (
        <div class={`notice ${notice.tone}`} role={notice.tone === "error" ? "alert" : "status"}>
          <div>
            <strong>{notice.title}</strong>
            <DiagnosticList diagnostics={notice.diagnostics} />
            {notice.reopenIn && <EncodingChoice onChoose={notice.reopenIn} />}
            {notice.action && (
              <button
                type="button"
                onClick={() => {
                  session.tell(null);
                  notice.action?.run();
                }}
              >
                {notice.action.label}
              </button>
            )}
          </div>
          <IconButton icon="close" label="Dismiss" onClick={() => session.tell(null)} />
        </div>
      )}
    </>
  );
}
