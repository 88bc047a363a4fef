import type { ComponentChildren } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { CalculatePage } from "./calculate/calculate-page.js";
import { DiagnosticList } from "./controls/diagnostic-list.js";
import { Icon, IconButton } from "./controls/icon.js";
import { Switch } from "./controls/switch.js";
import { DropZone, FilePicker } from "./file-picker.js";
import { Footer } from "./footer.js";
import { useMedia, usePreference, useStore } from "./hooks.js";
import { liveriesOf } from "./liveries.js";
import { MatchPage } from "./match-page.js";
import { PAGES, type Session, type SessionState } from "./session.js";
import { TunePage } from "./tune/tune-page.js";
import { titleOf } from "./understand/headline.js";
import { DarkContext, ViewingContext } from "./viewing.js";
import { usePlayback } from "./watch/use-playback.js";
import { Welcome } from "./welcome.js";
import type { Result } from "./worker/protocol.js";

export function App({ session }: { session: Session }) {
  const state = useStore(session, () => session.state);
  const { result, progress, page } = state;
  const [chosenDark, setDark] = usePreference("dark");
  const systemDark = useMedia("(prefers-color-scheme: dark)");
  const dark = chosenDark ?? systemDark;
  const [storedNoSpoilers, storeNoSpoilers] = usePreference("noSpoilers");
  const [linkedNoSpoilers, setLinkedNoSpoilers] = useState(location.hash === "#no-spoilers");
  const noSpoilers = linkedNoSpoilers || storedNoSpoilers === true;
  const title = result ? `${titleOf(result)} · warscore` : "warscore";
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = dark ? "dark" : "light";
    document.title = title;
  }, [dark, title]);

  const open = (files: File[]) => session.send({ type: "files", files });
  function setNoSpoilers(on: boolean) {
    setLinkedNoSpoilers(false);
    storeNoSpoilers(on);
  }
  // Once it has been seen the calculator stays, hidden, and so does what was typed into it.
  const calculating = useRef(false);
  calculating.current ||= page === "Calculate";
  return (
    <DarkContext.Provider value={dark}>
      <header class="bar-top">
        <span class="brand">
          <Icon name="flag" solid /> warscore
        </span>
        <nav aria-label="Pages">
          {PAGES.map((name) => (
            <button
              type="button"
              key={name}
              aria-current={name === page && "page"}
              onClick={() => session.turnTo(name)}
            >
              {name}
            </button>
          ))}
        </nav>
        <Switch label="No spoilers" on={noSpoilers} onChange={setNoSpoilers} />
        <IconButton
          icon={dark ? "sun" : "moon"}
          label={dark ? "Light theme" : "Dark theme"}
          onClick={() => setDark(!dark)}
        />
        <FilePicker label="Open a file" onFiles={open} />
      </header>
      <main aria-busy={progress !== null}>
        <Status state={state} onDismiss={() => session.dismissNotice()} />
        {result ? (
          <OpenMatch key={result.matchId} result={result} noSpoilers={noSpoilers}>
            {page === "Match" && <MatchPage />}
            {page === "Tune" && <TunePage session={session} state={state} />}
          </OpenMatch>
        ) : (
          <>
            {page === "Match" && !progress && <Welcome onFiles={open} />}
            {page === "Tune" && <TunePage session={session} state={state} />}
          </>
        )}
        <div hidden={page !== "Calculate"}>{calculating.current && <CalculatePage state={state} />}</div>
      </main>
      <Footer />
      <DropZone onFiles={open} />
    </DarkContext.Provider>
  );
}

interface OpenMatchProps {
  readonly result: Result;
  readonly noSpoilers: boolean;
  readonly children: ComponentChildren;
}

function OpenMatch({ result, noSpoilers, children }: OpenMatchProps) {
  const dark = useContext(DarkContext);
  const playhead = usePlayback(result, noSpoilers);
  const viewing = useMemo(
    () => ({ ...result, playhead, noSpoilers, liveries: liveriesOf(result.analysis.match.players, dark) }),
    [result, playhead, noSpoilers, dark],
  );
  return <ViewingContext.Provider value={viewing}>{children}</ViewingContext.Provider>;
}

function Status({ state: { progress, notice }, onDismiss }: { state: SessionState; onDismiss: () => void }) {
  return (
    <>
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
          </div>
          <IconButton icon="close" label="Dismiss" onClick={onDismiss} />
        </div>
      )}
    </>
  );
}
