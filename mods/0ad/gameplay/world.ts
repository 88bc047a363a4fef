// All that the mod asks of the game or does to it. Players are the game's numbers, and places are in metres.
import type { Point, Relation } from "warscore";
import type { BonusRules } from "../../../src/games/0ad/rewards.js";
import { hasClass, isCounted, isReal, ownerOf, playerNumbers, system } from "../recorder/entities.js";
import { relationOf, whoIs } from "../recorder/players.js";

export const GAIA = 0;
export const STATUS = "WarscoreVictory";

export interface World {
  relationOf(a: number, b: number): Relation;
  defeated(): number[];
  /** Gaia's, if it is nobody's. */
  ownerOfLand(at: Point): number;
  ownersOfCitiesNear(at: Point, radius: number): number[];
  unitsNear(at: Point, radius: number, player: number): Entity[];
  giveBonus(unit: Entity, bonus: BonusRules): void;
  /** A mod cannot set who owns a square, so a claim is an invisible entity that radiates territory as a building does. */
  addClaim(at: Point, player: number): Entity;
  removeClaim(claim: Entity): void;
  tell(player: number, text: string): void;
}

const NOTICE_MILLISECONDS = 6000;
const DAMAGES = ["Hack", "Pierce", "Crush"];

const near = ([x, y]: Point, radius: number, owners: number[], having: number) =>
  system(IID_RangeManager).ExecuteQueryAroundPos({ x, y }, 0, radius, owners, having, false);

/** Made anew for each unit. The game's saved state shows which objects are shared, and a rejoined game shares fewer. */
function statusOf({ seconds, attackPercent, resistance, speedPercent }: BonusRules): object {
  const on = (paths: string[]) => ({ Paths: { _string: paths.join(" ") }, Affects: { _string: "Unit" } });
  const attacks = ["Melee", "Ranged"].flatMap((way) => DAMAGES.map((kind) => `Attack/${way}/Damage/${kind}`));
  const resistances = DAMAGES.map((kind) => `Resistance/Entity/Damage/${kind}`);
  return {
    Duration: seconds * 1000,
    Stackability: "Replace",
    Modifiers: {
      ...(attackPercent > 0 && { Attack: { ...on(attacks), Multiply: 1 + attackPercent / 100 } }),
      ...(resistance > 0 && { Resistance: { ...on(resistances), Add: resistance } }),
      ...(speedPercent > 0 && {
        Speed: { ...on(["UnitMotion/WalkSpeed"]), Multiply: 1 + speedPercent / 100 },
      }),
    },
  };
}

export const THE_GAME: World = {
  relationOf,
  defeated: () => whoIs("defeated"),
  ownerOfLand: ([x, z]) => system(IID_TerritoryManager).GetOwner(x, z),
  ownersOfCitiesNear: (at, radius) =>
    near(at, radius, playerNumbers(), IID_Identity)
      .filter((entity) => hasClass(entity, "CivCentre") && isReal(entity))
      .map(ownerOf),
  unitsNear: (at, radius, player) =>
    near(at, radius, [player], IID_StatusEffectsReceiver).filter(
      (entity) => hasClass(entity, "Unit") && isCounted(entity),
    ),
  giveBonus: (unit, bonus) =>
    Engine.QueryInterface(unit, IID_StatusEffectsReceiver)?.AddStatus(STATUS, statusOf(bonus)),
  addClaim([x, z], player) {
    const claim = Engine.AddEntity("special/warscore_claim");
    Engine.QueryInterface(claim, IID_Position)?.JumpTo(x, z);
    Engine.QueryInterface(claim, IID_Ownership)?.SetOwner(player);
    return claim;
  },
  removeClaim: (claim) => Engine.DestroyEntity(claim),
  tell: (player, message) =>
    system(IID_GuiInterface).AddTimeNotification({ message, players: [player] }, NOTICE_MILLISECONDS),
};
