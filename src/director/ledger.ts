// Stories thread tips together: a war, a plot. The director commits to one at a time, and the ledger keeps them all.
import type { Studio } from "./studio.js";
import type { Tip } from "./tips.js";

export type StoryPhase = "open" | "committed" | "resolved" | "lapsed";

export interface Beat {
  readonly t: number;
  /** An id of the catalogue. */
  readonly entry: string;
  /** Why it was missed: the camera was on another tip, the viewer had it, too many waited, or later news came. */
  readonly missed: "busy" | "manual" | "crowded" | "superseded" | null;
}

export interface Story {
  /** The event's `story`, or else its two sides as `a vs b`. */
  readonly key: string;
  readonly players: readonly string[];
  /** The ids of the characters that it is about. */
  readonly principals: readonly string[];
  readonly phase: StoryPhase;
  /** The latest changes of phase, and the latest beats. */
  readonly phases: readonly (readonly [number, StoryPhase])[];
  readonly beats: readonly Beat[];
  readonly beatsShown: number;
  readonly beatsMissed: number;
  /** The tick of its latest tip. */
  readonly latest: number;
  /** The id of the entry that resolved it. */
  readonly outcome: string | null;
}

export interface SavedLedger {
  readonly stories: Story[];
  readonly committed: { readonly key: string; readonly since: number } | null;
}

const MOST_LINES = 12;
const MOST_UNFINISHED = 256;

export class Ledger {
  /** Oldest first. A story is replaced when it changes, so a view of one stays as it was. */
  private stories: Story[];
  private committed: SavedLedger["committed"];
  private readonly studio: Studio;

  constructor(studio: Studio, saved?: SavedLedger) {
    this.studio = studio;
    this.stories = saved?.stories ?? [];
    this.committed = saved?.committed ?? null;
  }

  keyOf([a, b]: readonly number[]): string | null {
    const { players } = this.studio;
    if (a === undefined || b === undefined || players.allied(a, b)) return null;
    return `${players.idOf(Math.min(a, b))} vs ${players.idOf(Math.max(a, b))}`;
  }

  /** A tip has come up: it opens its story, keeps it alive or resolves it. */
  open(tip: Tip, principals: readonly string[], t: number): void {
    const players = tip.sides.slice(0, 2).map((seat) => this.studio.players.idOf(seat));
    const { story: key } = tip;
    if (key !== null) {
      if ((this.stories[this.indexOf(key)]?.phase ?? "resolved") === "resolved") {
        this.trim(t);
        const blank = {
          phases: [[t, "open"]],
          beats: [],
          beatsShown: 0,
          beatsMissed: 0,
          outcome: null,
        } as const;
        this.stories.push({ key, players, principals, phase: "open", latest: t, ...blank });
      }
      this.change(key, (known) => {
        const story = this.aged(known, t);
        const going = story.phase === "lapsed" ? entered(story, "open", t) : story;
        return { ...going, latest: t, principals: principals.length > 0 ? principals : story.principals };
      });
    }
    if (!this.studio.entry(tip.entry).resolves) return;
    // A tip of one side alone, such as its fall, ends every story of that side.
    this.stories = this.stories.map((story) =>
      story.phase !== "resolved" &&
      (key === null ? players.some((id) => story.players.includes(id)) : story.key === key)
        ? { ...entered(story, "resolved", t), outcome: tip.entry }
        : story,
    );
  }

  /** A fight that goes on keeps its story from lapsing. */
  prolong({ story: key }: Tip, t: number): void {
    this.change(key, (story) => ({ ...story, latest: t }));
  }

  show({ story: key, entry }: Tip, t: number): void {
    if (key === null) return;
    if (this.committed?.key !== key || this.stories[this.indexOf(key)]?.phase !== "committed") {
      this.change(this.committed?.key, (story) =>
        this.aged(story, t).phase === "committed" ? entered(story, "open", t) : story,
      );
      this.committed = { key, since: t };
    }
    this.change(key, (story) => ({
      ...(story.phase === "open" ? entered(story, "committed", t) : story),
      beats: last([...story.beats, { t, entry, missed: null }]),
      beatsShown: story.beatsShown + 1,
    }));
  }

  miss({ story: key, entry, first }: Tip, missed: Beat["missed"]): void {
    this.change(key, (story) => ({
      ...story,
      beats: last([...story.beats, { t: first, entry, missed }]),
      beatsMissed: story.beatsMissed + 1,
    }));
  }

  /** The key of the story whose tips earn the bonus now. */
  favoured(t: number): string | undefined {
    const { committed, studio } = this;
    return committed && t - committed.since < studio.rules.story.storyCommitSeconds * studio.second
      ? committed.key
      : undefined;
  }

  principalsOf({ story: key }: Tip): readonly string[] {
    return this.stories[this.indexOf(key)]?.principals ?? [];
  }

  view(t: number): Story[] {
    const stories = this.stories.map((story) => this.aged(story, t));
    const finished = stories.filter(isFinished);
    const dropped = new Set(
      finished.slice(0, Math.max(0, finished.length - this.studio.rules.story.ledgerSize)),
    );
    return stories.filter((story) => !dropped.has(story));
  }

  save(): SavedLedger {
    return { stories: this.stories, committed: this.committed };
  }

  private indexOf(key: string | null | undefined): number {
    let index = this.stories.length - 1;
    while (index >= 0 && this.stories[index]?.key !== key) index--;
    return index;
  }

  private change(key: string | null | undefined, changed: (story: Story) => Story): void {
    const index = this.indexOf(key);
    const story = this.stories[index];
    if (story) this.stories[index] = changed(story);
  }

  /** A lapse is worked out when it is needed, so that the director need not stay awake for it. */
  private aged(story: Story, t: number): Story {
    const lapsesAt = story.latest + this.studio.rules.story.storyLapseSeconds * this.studio.second;
    return t > lapsesAt && !isFinished(story) ? entered(story, "lapsed", lapsesAt) : story;
  }

  private trim(t: number): void {
    const most = this.studio.rules.story.ledgerSize + MOST_UNFINISHED;
    if (this.stories.length >= most) this.stories = this.view(t).slice(MOST_UNFINISHED / 2 - most);
  }
}

function isFinished({ phase }: Story): boolean {
  return phase === "resolved" || phase === "lapsed";
}

function entered(story: Story, phase: StoryPhase, t: number): Story {
  return { ...story, phase, phases: last([...story.phases, [t, phase] as const]) };
}

function last<T>(lines: T[]): T[] {
  return lines.slice(-MOST_LINES);
}
