// Stories thread tips together: a war, a plot. The director commits to one at a time.
import type { DirectorSetup } from "../setup.js";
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

type MutableStory = { -readonly [Key in keyof Story]: Story[Key] };

export interface SavedStories {
  readonly stories: MutableStory[];
  readonly committed: { readonly key: string; readonly since: number } | null;
}

const MOST_LINES = 12;
const MOST_UNFINISHED = 256;

export class Stories {
  /** Oldest first. A story's lists are replaced when they change, so a view of one stays as it was. */
  private stories: MutableStory[] = [];
  private latestByKey = new Map<unknown, MutableStory>();
  private committed: SavedStories["committed"];
  private readonly setup: DirectorSetup;

  constructor(setup: DirectorSetup, saved?: SavedStories) {
    this.setup = setup;
    this.replace(saved?.stories ?? []);
    this.committed = saved?.committed ?? null;
  }

  keyOf([a, b]: readonly number[]): string | null {
    const { players } = this.setup;
    if (a === undefined || b === undefined || players.allied(a, b)) return null;
    return `${players.idOf(Math.min(a, b))} vs ${players.idOf(Math.max(a, b))}`;
  }

  /** A tip has come up: it opens its story, keeps it alive or resolves it. */
  open(tip: Tip, principals: readonly string[], t: number): void {
    const players = tip.sides.slice(0, 2).map((seat) => this.setup.players.idOf(seat));
    const { story: key } = tip;
    if (key !== null) {
      let story = this.find(key);
      if (!story || story.phase === "resolved") {
        this.trim(t);
        story = {
          key,
          players,
          principals,
          phase: "open",
          latest: t,
          phases: [[t, "open"]],
          beats: [],
          beatsShown: 0,
          beatsMissed: 0,
          outcome: null,
        };
        this.stories.push(story);
        this.latestByKey.set(key, story);
      }
      if (this.age(story, t).phase === "lapsed") enter(story, "open", t);
      story.latest = t;
      if (principals.length > 0) story.principals = principals;
    }
    if (!this.setup.entry(tip.entry).resolves) return;
    for (const story of this.stories) {
      // A tip of one side alone, such as its fall, ends every story of that side.
      if (story.phase === "resolved") continue;
      if (key === null ? !players.some((id) => story.players.includes(id)) : story.key !== key) continue;
      enter(story, "resolved", t);
      story.outcome = tip.entry;
    }
  }

  /** A fight that goes on keeps its story from lapsing. */
  prolong({ story: key }: Tip, t: number): void {
    const story = this.find(key);
    if (story) story.latest = t;
  }

  show({ story: key, entry }: Tip, t: number): void {
    if (key === null) return;
    const story = this.find(key);
    if (this.committed?.key !== key || story?.phase !== "committed") {
      const left = this.find(this.committed?.key);
      if (left && this.age({ ...left }, t).phase === "committed") enter(left, "open", t);
      this.committed = { key, since: t };
    }
    if (!story) return;
    if (story.phase === "open") enter(story, "committed", t);
    story.beats = appended(story.beats, { t, entry, missed: null });
    story.beatsShown++;
  }

  miss({ story: key, entry, first }: Tip, missed: Beat["missed"]): void {
    const story = this.find(key);
    if (!story) return;
    story.beats = appended(story.beats, { t: first, entry, missed });
    story.beatsMissed++;
  }

  /** The key of the story whose tips earn the bonus now. */
  favoured(t: number): string | undefined {
    const { committed, setup } = this;
    return committed && t - committed.since < setup.rules.story.storyCommitSeconds * setup.ticksPerSecond
      ? committed.key
      : undefined;
  }

  principalsOf({ story: key }: Tip): readonly string[] {
    return this.find(key)?.principals ?? [];
  }

  view(t: number): Story[] {
    const stories = this.stories.map((story) => this.age({ ...story }, t));
    const finished = stories.filter(isFinished);
    const dropped = new Set(
      finished.slice(0, Math.max(0, finished.length - this.setup.rules.story.ledgerSize)),
    );
    return stories.filter((story) => !dropped.has(story));
  }

  clear(): void {
    this.replace([]);
    this.committed = null;
  }

  save(): SavedStories {
    return { stories: this.stories, committed: this.committed };
  }

  private find(key: string | null | undefined): MutableStory | undefined {
    return this.latestByKey.get(key);
  }

  private replace(stories: MutableStory[]): void {
    this.stories = stories;
    this.latestByKey = new Map(stories.map((story) => [story.key, story]));
  }

  /** A lapse is worked out when it is needed, so that the director need not stay awake for it. */
  private age(story: MutableStory, t: number): MutableStory {
    const lapsesAt = story.latest + this.setup.rules.story.storyLapseSeconds * this.setup.ticksPerSecond;
    if (t > lapsesAt && !isFinished(story)) enter(story, "lapsed", lapsesAt);
    return story;
  }

  private trim(t: number): void {
    const most = this.setup.rules.story.ledgerSize + MOST_UNFINISHED;
    if (this.stories.length >= most) this.replace(this.view(t).slice(MOST_UNFINISHED / 2 - most));
  }
}

function isFinished({ phase }: Story): boolean {
  return phase === "resolved" || phase === "lapsed";
}

function enter(story: MutableStory, phase: StoryPhase, t: number): void {
  story.phase = phase;
  story.phases = appended(story.phases, [t, phase]);
}

function appended<T>(lines: readonly T[], line: T): T[] {
  return [...lines.slice(1 - MOST_LINES), line];
}
