// What a game tells the engine. These types are the documentation; event-schema.ts enforces them.
import type { Diagnostic } from "./diagnostics.js";
import type { Point } from "./geometry.js";
import type { Header, PlayerDetails } from "./header.js";

export const CAUSES = ["combat", "bombard", "intercept", "capture", "other"] as const;
export type Cause = (typeof CAUSES)[number];

export const SITES = ["field", "city", "fort"] as const;
export type Site = (typeof SITES)[number];

export const RELATIONS = ["allied", "peace", "war"] as const;
export type Relation = (typeof RELATIONS)[number];

interface Happening {
  /** The tick, or the turn. It never decreases. */
  readonly t: number;
  /** The players who saw it. Left out, everyone did. */
  readonly seenBy?: readonly string[];
}

export interface Killer {
  readonly player: string;
  /** The victim's place unless given. */
  readonly at?: Point;
  readonly unit?: string;
  readonly experience?: number;
  readonly warlord?: boolean;
  readonly naval?: boolean;
}

/** A unit, a stack or a number of troops was lost. One death feeds every system. */
export interface DeathEvent extends Happening {
  readonly type: "death";
  readonly at?: Point;
  readonly owner: string;
  /** The worth of all that died: 1 unless given. */
  readonly value?: number;
  /** How many died: 1 unless given. */
  readonly count?: number;
  /** Only `combat`, the default, moves culture. `other` is no part of a battle. */
  readonly cause?: Cause;
  readonly unit?: string;
  readonly unitType?: string;
  /** A hero or a monster, which victory cells count for more. */
  readonly major?: boolean;
  readonly site?: Site;
  readonly lastDefender?: boolean;
  readonly killer?: Killer;
}

/** An attack, in which nobody need die. It opens and sustains a fight for the director, and is no loss. */
export interface AttackEvent extends Happening {
  readonly type: "attack";
  readonly at: Point;
  readonly player: string;
  readonly against: string;
  /** The ids of the unit that strikes, and of the one that is struck. */
  readonly unit?: string;
  readonly target?: string;
  /** The damage, on the scale of a death's `value`. */
  readonly value?: number;
}

/** `player` destroyed an improvement on a plot of `owner`. */
export interface PillageEvent extends Happening {
  readonly type: "pillage";
  readonly at: Point;
  readonly player: string;
  /** The plot's owner by culture unless given. */
  readonly owner?: string;
  readonly road?: boolean;
  readonly naval?: boolean;
}

/** Adds to a player's culture on one plot. */
export interface CultureEvent extends Happening {
  readonly type: "culture";
  readonly at: Point;
  readonly player: string;
  readonly amount: number;
}

/** Each value holds until it is replaced. */
export interface StatsEvent extends Happening {
  readonly type: "stats";
  readonly player: string;
  readonly values: Readonly<Record<string, number>>;
}

export interface CityEvent extends Happening {
  readonly type: "city";
  /** `grown` restates any of the fields, and a size may go down as well as up. A capture in peace counts as `ceded`. */
  readonly change: "founded" | "grown" | "captured" | "ceded" | "razed" | "abandoned";
  /** The city's id. */
  readonly city: string;
  readonly at: Point;
  /** The owner after the change; for `razed` and `abandoned`, the last owner. */
  readonly player: string;
  readonly name?: string;
  /** It is its owner's one capital, until it is lost or another is named. Where the event loses it: it was. */
  readonly capital?: boolean;
  readonly population?: number;
  /** The culture stored in the city, which sets its range. */
  readonly culture?: number;
  readonly culturePerTurn?: number;
}

/** Where a unit is. A field that is left out keeps its value. A `death` that names the unit removes it. */
export interface UnitEvent extends Happening {
  readonly type: "unit";
  /** `moved` unless given. `removed` is for a unit that leaves without dying. */
  readonly change?: "appeared" | "moved" | "removed";
  /** The unit's id. */
  readonly unit: string;
  readonly at: Point;
  readonly player: string;
  readonly name?: string;
  readonly unitType?: string;
  /** How much a spectator cares, from 0 to 1. */
  readonly notability?: number;
  /** The ids of its kin, friends and followers. */
  readonly related?: readonly string[];
}

/** Units that stand together. */
export interface Group {
  readonly at: Point;
  /** Their worth in all, on the scale of a death's `value`. */
  readonly value: number;
  readonly units?: number;
}

/** Where a player's army is now. It replaces that player's last. */
export interface ForcesEvent extends Happening {
  readonly type: "forces";
  readonly player: string;
  readonly groups: readonly Group[];
  /** Whether the places are inferred. */
  readonly estimated?: boolean;
}

/** A building. It is drawn and names places, and moves no culture. */
export interface SiteEvent extends Happening {
  readonly type: "site";
  /** `built` for one that stands restates its place, owner and type. */
  readonly change: "built" | "removed";
  /** The building's id. */
  readonly site: string;
  readonly at: Point;
  readonly player: string;
  readonly siteType?: string;
}

/** Something happens here that is worth a look when nothing better is on. */
export interface ActivityEvent extends Happening {
  readonly type: "activity";
  readonly at: Point;
  /** 1 unless given. */
  readonly weight?: number;
  readonly player?: string;
  /** What it is, such as `birth` or `spell`. */
  readonly kind?: string;
  /** Words for the caption, such as the type of the unit. */
  readonly detail?: string;
}

/** Ownership as the game recorded it. From the first of these on, culture no longer decides borders. */
export interface TerritoryEvent extends Happening {
  readonly type: "territory";
  /** The new owner, or `null` for nobody. */
  readonly player: string | null;
  readonly plots?: readonly Point[];
  /** In place of `plots`: each is `y * width + x`, in a list or a typed array. */
  readonly indices?: ArrayLike<number>;
}

/** An entry of the director's catalogue has come about. */
export interface MomentEvent extends Happening {
  readonly type: "moment";
  /** The entry's id. */
  readonly moment: string;
  readonly at?: Point;
  readonly player?: string;
  /** The other side, if there is one. */
  readonly against?: string;
  /** The ids of the units or cities that it is about, the chief one first. */
  readonly subjects?: readonly string[];
  /** Words for the caption, such as the name of the technology. */
  readonly detail?: string;
  /** Its size, on the scale of a death's `value`. */
  readonly magnitude?: number;
  /** The id of the war or the plot that it belongs to. */
  readonly story?: string;
}

/** `joined` declares a player that the header lacks, or brings one back. `renamed` restates any detail. */
export interface PlayerEvent extends Happening, PlayerDetails {
  readonly type: "player";
  /** A player who has `resigned` is out by its own choice. */
  readonly change: "joined" | "renamed" | "eliminated" | "resigned" | "vassal" | "independent";
  readonly player: string;
  /** For `eliminated`: the player who did it. */
  readonly by?: string;
  /** For `vassal`: whose. */
  readonly master?: string;
}

/** Until one of these says otherwise, team-mates are allied and everyone else is at war. */
export interface RelationEvent extends Happening {
  readonly type: "relation";
  readonly players: readonly [string, string];
  readonly relation: Relation;
}

/** Closes the match. Nothing may follow it. */
export interface EndEvent extends Happening {
  readonly type: "end";
  readonly winners?: readonly string[];
  /** Unless given: everyone else, if anyone won or tied. */
  readonly losers?: readonly string[];
  readonly tied?: readonly string[];
  /** How it was won, such as `conquest`. */
  readonly victory?: string;
}

export type MatchEvent =
  | DeathEvent
  | AttackEvent
  | PillageEvent
  | CultureEvent
  | StatsEvent
  | CityEvent
  | UnitEvent
  | ForcesEvent
  | SiteEvent
  | ActivityEvent
  | TerritoryEvent
  | MomentEvent
  | PlayerEvent
  | RelationEvent
  | EndEvent;

/** A whole match. `events` can be walked more than once. */
export interface MatchLog {
  readonly header: Header;
  readonly events: Iterable<MatchEvent>;
  /** What the reader had to say about the file. */
  readonly diagnostics?: readonly Diagnostic[];
}
