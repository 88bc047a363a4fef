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

type Topic = Exclude<keyof MatchState, "outSince">;
type Changes = Map<string, Change[]>;

export interface SavedTimeline {
  readonly changes: [string, Change[]][];
  readonly falls: [string, Change[]][];
}

export class Timeline {
  /** The topic that changed last comes last. */
  private readonly changes: Changes;
  /** By player, with a value while it is out. These are never forgotten. */
  private readonly falls: Changes;
  private forgottenTo = -Infinity;

  constructor(saved?: SavedTimeline) {
    this.changes = new Map(saved?.changes);
    this.falls = new Map(saved?.falls);
  }

  note(t: number, topic: Topic, ids: readonly string[], value: string | null): void {
    const key = keyOf(topic, ids);
    const changes = this.changes.get(key) ?? [];
    this.changes.delete(key);
    this.changes.set(key, changes);
    while ((changes[1]?.t ?? Infinity) < this.forgottenTo) changes.shift();
    changes.push({ t, value });
  }

  noteOut(t: number, player: string, isOut: boolean): void {
    const changes = this.falls.get(player) ?? [];
    if (Boolean(changes.at(-1)?.value) !== isOut)
      this.falls.set(player, [...changes.slice(-3), { t, value: isOut ? "out" : null }]);
  }

  outSince(player: string, t: number): number | undefined {
    const change = latestOf(this.falls.get(player), t);
    return change?.value ? change.t : undefined;
  }

  at(t: number): MatchState {
    const latest = (topic: Topic, ...ids: string[]) =>
      this.changes.size === 0 ? undefined : latestOf(this.changes.get(keyOf(topic, ids)), t);
    return {
      outSince: (player) => this.outSince(player, t),
      owner: (id) => latest("owner", id),
      treaty: (one, other) => latest("treaty", one, other),
      master: (vassal) => latest("master", vassal),
      leader: () => latest("leader"),
      gainer: (one, other) => latest("gainer", one, other),
    };
  }

  /** No claim from before tick `t` will be judged any more. */
  forget(t: number): void {
    this.forgottenTo = t;
    for (const [key, changes] of this.changes) {
      if ((changes.at(-1)?.t ?? t) >= t) break;
      this.changes.delete(key);
    }
  }

  save(): SavedTimeline {
    return { changes: [...this.changes], falls: [...this.falls] };
  }
}

function keyOf(topic: Topic, ids: readonly string[]): string {
  return JSON.stringify([topic, ...[...ids].sort()]);
}

function latestOf(changes: readonly Change[] | undefined, t: number): Change | undefined {
  if (!changes) return undefined;
  for (let index = changes.length - 1; index >= 0; index--)
    if ((changes[index] as Change).t <= t) return changes[index];
  return undefined;
}
