// The changes that can make a claim false, each with its tick. A camera that runs behind the match, or a clip picked
// afterwards, asks how things stood at its own tick.

export interface Change {
  readonly t: number;
  readonly value: string | null;
}

/** Each method gives the latest change, if one is remembered. */
export interface MatchState {
  /** The tick at which a player was eliminated, if it is out. */
  outSince(player: string): number | undefined;
  /** Of a city or a named unit: a player, or `null` once it is razed or dead. */
  owner(id: string): Change | undefined;
  /** A `Relation`. */
  treaty(one: string, other: string): Change | undefined;
  master(vassal: string): Change | undefined;
  /** `null` once the player who took the lead has lost it. */
  leader(): Change | undefined;
  /** Which of two players is gaining ground on the other. */
  gainer(one: string, other: string): Change | undefined;
}

type Topic = keyof MatchState;

/** By topic, and then by whom it is about. Whoever changed last comes last. */
export type SavedTimeline = Partial<Record<Topic, [key: string, changes: Change[]][]>>;

/** A player's falls and returns are never forgotten, so only the last few are kept. */
const MOST_FALLS = 4;

export class Timeline {
  private readonly topics: Map<Topic, Map<string, Change[]>>;
  private asked: { readonly t: number; readonly state: MatchState } | undefined;
  private forgottenTo = -Infinity;

  constructor(saved: SavedTimeline = {}) {
    this.topics = new Map(Object.entries(saved).map(([topic, all]) => [topic as Topic, new Map(all)]));
  }

  note(t: number, topic: Topic, [one = "", other]: readonly string[], value: string | null): void {
    const all = this.topics.get(topic) ?? new Map<string, Change[]>();
    const key = keyOf(one, other);
    const changes = all.get(key) ?? [];
    all.delete(key);
    this.topics.set(topic, all.set(key, changes));
    const isSpent = () =>
      topic === "outSince" ? changes.length >= MOST_FALLS : (changes[1]?.t ?? Infinity) < this.forgottenTo;
    while (isSpent()) changes.shift();
    changes.push({ t, value });
  }

  noteOut(t: number, player: string, isOut: boolean): void {
    if (isOut !== (this.outSince(player, Infinity) !== undefined))
      this.note(t, "outSince", [player], isOut ? "out" : null);
  }

  outSince(player: string, t: number): number | undefined {
    const change = this.latest(t, "outSince", player);
    return change?.value ? change.t : undefined;
  }

  at(t: number): MatchState {
    if (t !== this.asked?.t) this.asked = { t, state: this.stateAt(t) };
    return this.asked.state;
  }

  private stateAt(t: number): MatchState {
    return {
      outSince: (player) => this.outSince(player, t),
      owner: (id) => this.latest(t, "owner", id),
      treaty: (one, other) => this.latest(t, "treaty", one, other),
      master: (vassal) => this.latest(t, "master", vassal),
      leader: () => this.latest(t, "leader", ""),
      gainer: (one, other) => this.latest(t, "gainer", one, other),
    };
  }

  /** No claim from before tick `t` will be judged any more. */
  forget(t: number): void {
    this.forgottenTo = t;
    for (const [topic, all] of this.topics)
      for (const [key, changes] of all) {
        if (topic === "outSince" || (changes.at(-1)?.t ?? t) >= t) break;
        all.delete(key);
      }
  }

  save(): SavedTimeline {
    return Object.fromEntries([...this.topics].map(([topic, all]) => [topic, [...all]]));
  }

  private latest(t: number, topic: Topic, one: string, other?: string): Change | undefined {
    const changes = this.topics.get(topic)?.get(keyOf(one, other)) ?? [];
    for (let index = changes.length - 1; index >= 0; index--)
      if ((changes[index] as Change).t <= t) return changes[index];
    return undefined;
  }
}

function keyOf(one: string, other: string | undefined): string {
  if (other === undefined) return one;
  return one < other ? `${one.length} ${one}${other}` : `${other.length} ${other}${one}`;
}
