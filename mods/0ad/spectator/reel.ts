// Plays clips alone. A replay cannot seek, so the game is wound forward between them.
import type { Clip } from "../../../src/games/0ad/task.js";

const FASTEST = 200;
const LAST_CAPTION = "That was the last highlight";

export class Reel {
  private readonly clips: readonly Clip[];
  private winding = false;
  private finished = false;

  constructor(clips: readonly Clip[]) {
    this.clips = clips;
  }

  /** Sets the game's speed for tick `t`. Between clips, it gives the caption. */
  update(t: number): string | undefined {
    if (this.finished) return Engine.IsPaused() ? LAST_CAPTION : undefined;
    const index = this.clips.findIndex(({ end }) => t < end);
    const start = this.clips[index]?.start;
    if (start === undefined || t >= start) this.stop();
    else {
      this.winding = true;
      // A frame plays at most as many turns of 0.2 s as the rate, so it cannot go past the start.
      Engine.SetSimRate(Math.max(1, Math.min(FASTEST, (2 * (start - t)) / 1000)));
      return `Winding on to highlight ${index + 1} of ${this.clips.length}`;
    }
    if (start !== undefined) return undefined;
    this.finished = true;
    g_PauseControl.setPaused(true, true);
    return LAST_CAPTION;
  }

  /** Within a clip the viewer may choose the speed, so it is set only once. */
  stop(): void {
    if (this.winding) Engine.SetSimRate(1);
    this.winding = false;
  }
}
