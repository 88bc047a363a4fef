// Where heroes are, and what other units are about. The game tells nobody when one moves, so this looks.
import type { ActivityEvent, Point, UnitEvent } from "warscore";
import { idOf } from "../../../src/games/0ad/players.js";
import { hasClass, isFighter, nameOf, now, ownerOf, placeOf, squareOf, system } from "./entities.js";

/** In metres, the least move that is told. */
const STEP = 2;
/** Fewer than this in one square are no army. */
const ARMY = 5;

const MARCHING = /^(INDIVIDUAL\.(WALKING|PATROL|COMBAT\.APPROACHING)|FORMATIONMEMBER\.WALKING)/;

interface Group {
  readonly at: Point;
  readonly detail?: string;
  size: number;
}

export class Units {
  private readonly told = new Map<Entity, { readonly at: Point; readonly owner: number }>();
  /** Heroes, and whoever the viewer has pinned. They have names, and are looked at every turn. */
  private readonly followed = new Set<Entity>();

  follow(entity: Entity): void {
    this.followed.add(entity);
    this.told.delete(entity);
  }

  /** It has died, and its death tells of that. */
  forget(entity: Entity): void {
    this.followed.delete(entity);
    this.told.delete(entity);
  }

  /** It has left without dying, as a promoted unit leaves for its successor. */
  remove(entity: Entity): UnitEvent | undefined {
    const last = this.told.get(entity);
    this.forget(entity);
    if (!last) return undefined;
    const { at, owner } = last;
    return { t: now(), type: "unit", change: "removed", unit: String(entity), at, player: idOf(owner) };
  }

  lookAtFollowed(): UnitEvent[] {
    return [...this.followed].flatMap((entity) => {
      const [at, owner] = [placeOf(entity), ownerOf(entity)];
      return (at && owner >= 0 && this.moveOf(entity, owner, at)) || [];
    });
  }

  /** Each of a player's armies on the march, each building site at work, and the place where most gather. */
  lookAt(player: number): ActivityEvent[] {
    const events: ActivityEvent[] = [];
    const [marching, working] = [new Map<number, Group>(), new Map<number, Group>()];
    const sites: Group[] = [];
    for (const entity of system(IID_RangeManager).GetEntitiesByPlayer(player)) {
      const state = Engine.QueryInterface(entity, IID_UnitAI)?.GetCurrentState();
      if (!state) {
        const size = Engine.QueryInterface(entity, IID_Foundation)?.GetNumBuilders();
        const at = size && placeOf(entity);
        if (at) sites.push({ at, size, detail: nameOf(entity) });
        continue;
      }
      const load =
        state === "INDIVIDUAL.GATHER.GATHERING" &&
        Engine.QueryInterface(entity, IID_ResourceGatherer)?.GetLastCarriedType();
      const marches = MARCHING.test(state) && isFighter(entity);
      const at = (load || marches) && placeOf(entity);
      if (at && load) join(working, at, load.generic);
      else if (at) join(marching, at);
    }
    const activityOf = (kind: string, { at, size, detail }: Group): ActivityEvent => ({
      t: now(),
      type: "activity",
      at,
      weight: size,
      player: idOf(player),
      kind,
      detail,
    });
    for (const army of marching.values()) if (army.size >= ARMY) events.push(activityOf("march", army));
    for (const site of sites) events.push(activityOf("construction", site));
    const [busiest] = [...working.values()].sort((a, b) => b.size - a.size);
    if (busiest) events.push(activityOf("gather", busiest));
    return events;
  }

  private moveOf(entity: Entity, owner: number, at: Point): UnitEvent | undefined {
    const last = this.told.get(entity);
    if (last?.owner === owner && Math.hypot(at[0] - last.at[0], at[1] - last.at[1]) < STEP) return undefined;
    this.told.set(entity, { at, owner });
    const move = { t: now(), type: "unit", unit: String(entity), at, player: idOf(owner) } as const;
    if (last) return move;
    const unitType = nameOf(entity);
    const notability = hasClass(entity, "Hero") ? 0.8 : 0;
    return { ...move, change: "appeared", unitType, name: unitType, notability };
  }
}

function join(groups: Map<number, Group>, at: Point, detail?: string): void {
  const group = groups.get(squareOf(at)) ?? { at, detail, size: 0 };
  groups.set(squareOf(at), group);
  group.size++;
}
