// A boardgame.io plugin. The match lives in the game's state as a snapshot, so undo, saving and multiplayer need
// nothing more. List it in `plugins`, and moves get `warscore` beside `G` and `ctx`.
import type { Ctx, Plugin } from "boardgame.io";
import {
  createMatch,
  type Header,
  type Match,
  type MatchEvent,
  type Outcome,
  type Rules,
  restoreMatch,
  type Snapshot,
  type Standing,
} from "warscore";

/** An event without its time, which is the game's turn. */
export type Happening = MatchEvent extends infer Each
  ? Each extends MatchEvent
    ? Omit<Each, "t">
    : never
  : never;

export interface WarscoreApi {
  /** Returns the outcomes to apply. Those of earlier turns, such as a battle's end, come with the turn's first call. */
  push(event: Happening): Outcome[];
  /** Lets the earlier turns pass with no event. Call it in `turn.onBegin`, and battles end and borders grow on time. */
  advance(): Outcome[];
  /** Includes what this move has pushed, so `endIf` can rely on it. */
  standings(): Standing[];
}

/** What `state.plugins.warscore.data` holds. */
export interface WarscoreData {
  /**
   * It holds the rules, and knows things that a player may not, so `playerView` keeps it on the server. But
   * boardgame.io sends every client the game's initial state whole, so there is none until the first event. Push
   * nothing secret before the first move: what the opening `onBegin` hooks push is part of that state.
   */
  readonly snapshot?: Snapshot;
  /** No event has come yet. Like the snapshot, this is left out of a player's view. */
  readonly unstarted?: true;
  readonly standings: Standing[];
  /** The outcomes of the last move that pushed anything, for the board to show. */
  readonly outcomes: Outcome[];
}

interface Session extends WarscoreApi {
  turn: number;
  /** The data after this move, or `undefined` if it pushed nothing. */
  changed(): WarscoreData | undefined;
  /** Whether it was used where there is no snapshot. Then only the server can work the move out. */
  needsServer(): boolean;
}

export interface WarscoreOptions {
  readonly map?: Header["map"];
  readonly rules?: Rules;
}

export function warscorePlugin({ map, rules }: WarscoreOptions = {}): Plugin<Session, WarscoreData> {
  function start({ numPlayers }: Ctx): Match {
    const players = Array.from({ length: numPlayers }, (_, seat) => ({ id: String(seat) }));
    return createMatch({ warscore: 1, clock: "turns", map, players }, rules);
  }
  return {
    name: "warscore",
    setup: ({ ctx }) => ({ unstarted: true, standings: start(ctx).standings(), outcomes: [] }),
    api: ({ ctx, data }) => openSession(ctx.turn, data, () => start(ctx)),
    // A session opens before a move or `endTurn`, and the hooks that follow may be in the next turn.
    fnWrap:
      (run) =>
      (context, ...args: unknown[]) => {
        (context.warscore as Session).turn = context.ctx.turn;
        return run(context, ...args) as unknown;
      },
    flush: ({ api, data }) => api.changed() ?? data,
    noClient: ({ api }) => api.needsServer(),
    playerView: ({ data: { standings, outcomes } }) => ({ standings, outcomes }),
  };
}

function dataOf(match: Match, outcomes: Outcome[]): WarscoreData {
  return { snapshot: match.snapshot(), standings: match.standings(), outcomes };
}

/** Most moves tell the match nothing, so it is restored only when one does. */
function openSession(turn: number, data: WarscoreData, start: () => Match): Session {
  let match: Match | undefined;
  let used = false;
  const outcomes: Outcome[] = [];
  function tell(news: (restored: Match) => Outcome[]): Outcome[] {
    used = true;
    match ??= data.unstarted ? start() : data.snapshot && restoreMatch(data.snapshot);
    const answer = match ? news(match) : [];
    outcomes.push(...answer);
    return answer;
  }
  const session: Session = {
    turn,
    push: (event) => tell((restored) => restored.push({ ...event, t: session.turn })),
    advance: () => (data.unstarted && !match ? [] : tell((restored) => restored.advanceTo(session.turn))),
    standings: () => match?.standings() ?? data.standings,
    changed: () => match && dataOf(match, outcomes),
    needsServer: () => used && !match,
  };
  return session;
}
