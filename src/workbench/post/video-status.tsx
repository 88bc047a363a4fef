import { IconButton } from "../controls/icon.js";
import { useStore } from "../hooks.js";
import { videoMaker } from "./video-maker.js";

/** A share and no more: a count of frames or seconds would tell how long the match is. */
export function VideoStatus() {
  const type = useStore(videoMaker, () => videoMaker.state.type);
  const percent = useStore(videoMaker, () =>
    videoMaker.state.type === "making" ? videoMaker.state.percent : 0,
  );
  const { state } = videoMaker;
  if (state.type === "failed")
    return (
      <div class="notice error" role="alert">
        <div>
          <strong>The video could not be made</strong>
          {state.reason}
        </div>
        <IconButton icon="close" label="Dismiss" onClick={() => videoMaker.stop()} />
      </div>
    );
  if (type === "idle") return null;
  return (
    <div class="progress video-progress" role="status">
      <span>Making the video…</span>
      <progress aria-label="Progress of the video" max={100} value={percent} />
      <button type="button" onClick={() => videoMaker.stop()}>
        Cancel
      </button>
    </div>
  );
}
