import { useContext, useState } from "preact/hooks";
import { Icon } from "../controls/icon.js";
import { download, fileNameOf } from "../download.js";
import { useStore } from "../hooks.js";
import { isBare } from "../understand/bare-match.js";
import { DarkContext, useKnown, useViewing } from "../viewing.js";
import { filmOf } from "./frames.js";
import { drawPicture } from "./picture.js";
import { reelScenes, type Scene, timelapseScenes } from "./scenes.js";
import { type Showing, showingOf } from "./showing.js";
import { storyMarkdown } from "./story-markdown.js";
import { videoMaker } from "./video-maker.js";

/** A picture, two videos and the story. None of them tells more than the page does. */
export function PostButtons() {
  const viewing = useViewing();
  const { analysis, playhead, growing, noSpoilers } = viewing;
  const { match, highlights, story } = analysis;
  const dark = useContext(DarkContext);
  const known = useKnown();
  const busy = useStore(videoMaker, () => videoMaker.state.type === "making");
  const [copy, setCopy] = useState<{ text: string; refused: boolean }>();
  const holdsBack = known !== Infinity;
  const waits = holdsBack || growing;
  const hasBegun = Math.min(known, match.end) > match.start;
  const take = () => showingOf(viewing, known, dark);
  const nameOf = (ending: string) => fileNameOf(viewing, noSpoilers, ending);

  function savePicture() {
    drawPicture(take(), Math.min(playhead.t, known)).toBlob((png) => png && download(nameOf("png"), png));
  }
  function saveVideo(kind: string, scenesOf: (showing: Showing) => Scene[]) {
    // The buttons are not disabled meanwhile, since that would drop the keyboard's focus.
    if (busy) return;
    const showing = take();
    void videoMaker.save(nameOf(`${kind}.mp4`), () => filmOf(showing, scenesOf(showing)));
  }
  async function copyStory() {
    const text = storyMarkdown(take().title, story);
    try {
      await navigator.clipboard.writeText(text);
      setCopy({ text, refused: false });
    } catch {
      setCopy({ text, refused: true });
    }
  }
  return (
    <section class="post">
      <h2>To post {holdsBack && <span class="aside">Only as far as you have watched</span>}</h2>
      <div class="buttons">
        <button type="button" onClick={savePicture}>
          <Icon name="picture" /> Picture <span class="kind">PNG</span>
        </button>
        {(waits || (hasBegun && !isBare(analysis))) && (
          <button
            type="button"
            disabled={!hasBegun}
            aria-disabled={busy || !hasBegun}
            onClick={() => saveVideo("timelapse", timelapseOf)}
          >
            <Icon name="film" /> Timelapse <span class="kind">MP4</span>
          </button>
        )}
        {match.map && (waits || highlights.length > 0) && (
          <button
            type="button"
            disabled={waits}
            aria-disabled={busy || waits}
            onClick={() => saveVideo("highlights", () => reelScenes(highlights, match.ticksPerSecond))}
          >
            <Icon name="star" /> Highlights <span class="kind">MP4</span>
          </button>
        )}
        {(waits || story.length > 0) && (
          <button type="button" disabled={waits} onClick={() => void copyStory()}>
            <Icon name="copy" /> Copy the story <span class="kind">Markdown</span>
          </button>
        )}
      </div>
      <p class="subtitle" role="status">
        {waits
          ? "The highlights and the story wait for the end."
          : copy && (copy.refused ? "The browser refused the clipboard. Copy it from here:" : "Copied.")}
      </p>
      {!waits && copy?.refused && (
        <textarea
          readOnly
          rows={8}
          aria-label="The story as Markdown"
          value={copy.text}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
    </section>
  );
}

/** Which moments are highlights depends on what is to come, so they wait with the story. */
function timelapseOf({ analysis: { match, highlights }, until, story: [result], lineUp }: Showing): Scene[] {
  return timelapseScenes({
    ...match,
    end: until,
    highlights: result ? highlights : [],
    opening: lineUp,
    closing: result?.text ?? lineUp,
  });
}
