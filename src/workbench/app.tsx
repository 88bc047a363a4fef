import type { ComponentChildren } from "preact";
import { useContext, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { CalculatePage } from "./calculate/calculate-page.js";
import { Icon, IconButton } from "./controls/icon.js";
import { Switch } from "./controls/switch.js";
import { DropZone, FilePicker } from "./file-picker.js";
import { Footer } from "./footer.js";
import { useMedia, usePreference, useStore } from "./hooks.js";
import type { Follower } from "./live/follower.js";
import { LiveBadge, LiveBar, LiveWarnings } from "./live/live-bar.js";
import { assignColors } from "./colors.js";
import { MatchPage } from "./match-page.js";
import { VideoStatus } from "./post/video-status.js";
import { PAGES, type Session } from "./session.js";
import { indexAt } from "../model/sorted.js";
import { Status } from "./status.js";
import { TunePage } from "./tune/tune-page.js";
import { titleOf } from "./understand/headline.js";
import { withPlayersSoFar } from "./understand/players-so-far.js";
import { DarkContext, ViewingContext } from "./viewing.js";
import { usePlayback } from "./watch/use-playback.js";
import { Welcome } from "./welcome.js";
import type { Result } from "./worker/protocol.js";

export function App({ session, follower }: { session: Session; follower: Follower | undefined }) {
  const { result, progress, page } = useStore(session, () => session.state);
  const [chosenDark, setDark] = usePreference("dark");
  const systemDark = useMedia("(prefers-color-scheme: dark)");
  const dark = chosenDark ?? systemDark;
  const [storedNoSpoilers, storeNoSpoilers] = usePreference("noSpoilers");
  const [linkedNoSpoilers, setLinkedNoSpoilers] = useState(location.hash === "#no-spoilers");
  const noSpoilers = linkedNoSpoilers || storedNoSpoilers === true;
  const title = result ? `${titleOf(result, noSpoilers)} · warscore` : "warscore";
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = dark ? "dark" : "light";
    document.title = title;
  }, [dark, title]);

  const open = (files: File[]) => void session.openFiles(files);
  function setNoSpoilers(on: boolean) {
    setLinkedNoSpoilers(false);
    storeNoSpoilers(on);
  }
  return (
    <DarkContext.Provider value={dark}>
      <header class="bar-top">
        <span class="brand">
          <Icon name="flag" solid /> warscore
        </span>
        {follower && <LiveBadge follower={follower} />}
        <nav aria-label="Pages">
          {PAGES.map((name) => (
            <button
              type="button"
              key={name}
              aria-current={name === page && "page"}
              onClick={() => session.update({ page: name })}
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
      {follower && <LiveBar follower={follower} />}
      <main aria-busy={progress !== null}>
        <Status session={session} />
        <VideoStatus />
        {follower && <LiveWarnings follower={follower} noSpoilers={noSpoilers} />}
        {result ? (
          <OpenMatch key={result.matchId} session={session} result={result} noSpoilers={noSpoilers}>
            {page === "Match" && <MatchPage />}
            {page === "Tune" && <TunePage session={session} noSpoilers={noSpoilers} />}
          </OpenMatch>
        ) : (
          <>
            {page === "Match" && !progress && <Welcome onFiles={open} />}
            {page === "Tune" && <TunePage session={session} noSpoilers={noSpoilers} />}
          </>
        )}
        {page === "Calculate" && <CalculatePage session={session} />}
      </main>
      <Footer />
      <DropZone onFiles={open} />
    </DarkContext.Provider>
  );
}

interface OpenMatchProps {
  readonly session: Session;
  readonly result: Result;
  readonly noSpoilers: boolean;
  readonly children: ComponentChildren;
}

function OpenMatch({ session, result, noSpoilers, children }: OpenMatchProps) {
  const dark = useContext(DarkContext);
  const playhead = usePlayback(result, noSpoilers);
  const [pinned, setPinned] = useState(result.pinned);
  const changes = useStore(playhead, () =>
    noSpoilers ? indexAt(result.playerChanges, playhead.seen, ({ t }) => t) + 1 : Infinity,
  );
  const viewing = useMemo(() => {
    const analysis = withPlayersSoFar(result, changes);
    return {
      ...result,
      analysis,
      playhead,
      noSpoilers,
      pinned,
      setPinned(ids: readonly string[]) {
        setPinned(ids);
        session.pin(ids);
      },
      latest: async () => (await session.latestResult()) ?? result,
      colorsOf: assignColors(analysis.match.players, dark),
    };
  }, [result, changes, pinned, playhead, noSpoilers, dark]);
  return <ViewingContext.Provider value={viewing}>{children}</ViewingContext.Provider>;
}
