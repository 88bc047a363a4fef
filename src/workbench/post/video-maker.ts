import { download } from "../download.js";
import { encodeMp4, type Film } from "./mp4.js";

export type VideoState =
  | { readonly type: "idle" }
  | { readonly type: "making"; readonly percent: number }
  | { readonly type: "failed"; readonly reason: string };

const NO_ENCODER =
  "This browser cannot encode H.264 video here. Open the page as a file in a current Chrome or Edge, or save the picture instead.";

/** Makes a video, and tells how that goes. Wait for one to end before asking for the next. */
class VideoMaker {
  state: VideoState = { type: "idle" };
  private work: AbortController | undefined;
  private readonly listeners = new Set<() => void>();

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  async save(name: string, filmOf: () => Film): Promise<void> {
    const { signal } = (this.work = new AbortController());
    const tell = (state: VideoState) => signal.aborted || this.update(state);
    tell({ type: "making", percent: 0 });
    try {
      const file = await encodeMp4(filmOf(), signal, (share) =>
        tell({ type: "making", percent: Math.floor(100 * share) }),
      );
      if (file) download(name, file);
      tell(file ? { type: "idle" } : { type: "failed", reason: NO_ENCODER });
    } catch (error) {
      tell({ type: "failed", reason: error instanceof Error ? error.message : String(error) });
    }
  }

  /** Cancels the video, or puts its failure away. */
  stop(): void {
    this.work?.abort();
    this.update({ type: "idle" });
  }

  private update(state: VideoState): void {
    this.state = state;
    for (const listener of this.listeners) listener();
  }
}

/** It belongs to the page, so that a video goes on while its user tunes the rules or opens another match. */
export const videoMaker = new VideoMaker();
