/** `[t, x, y, zoom]`. The camera moves straight between keyframes, the short way across a wrap. */
export type Keyframe = readonly [number, number, number, number];

export interface Shot {
  readonly start: number;
  readonly end: number;
  readonly caption: string;
  readonly path: readonly Keyframe[];
}

/** A shot has finished. */
export interface ShotOutcome {
  readonly t: number;
  readonly type: "shot";
  readonly shot: Shot;
}
