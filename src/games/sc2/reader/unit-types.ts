// What each unit type is and costs. Replays hold no costs, and patches have moved a few by 25 or 50, so one table
// serves all builds. A value is minerals plus gas for the whole chain: a Baneling includes its Zergling.

/**
 * `free` things cost nothing or expire by themselves. A `spell` is an object that marks where an ability was used,
 * and a `marker` is the game's own bookkeeping. `unknown` is a type from a mod, co-op or a later patch.
 */
export type Category = "unit" | "building" | "town-hall" | "free" | "spell" | "marker" | "unknown";

export interface UnitType {
  /** The English name, the same in every mode and while morphing. */
  readonly name: string;
  readonly category: Category;
  readonly value: number;
}

/** A Zealot's or a Roach's: enough to show in a battle, and too little to decide one. */
export const UNKNOWN_VALUE = 100;

const COSTS: Readonly<Partial<Record<Category, Readonly<Record<string, number>>>>> = {
  unit: {
    ...{
      SCV: 50,
      Marine: 50,
      Marauder: 125,
      Reaper: 100,
      Ghost: 300,
      Hellion: 100,
      Hellbat: 100,
      WidowMine: 100,
    },
    ...{ SiegeTank: 275, Cyclone: 250, Thor: 500, Viking: 225, Medivac: 200, Liberator: 300, Raven: 300 },
    ...{ Banshee: 250, Battlecruiser: 700 },
    ...{ Probe: 50, Zealot: 100, Stalker: 175, Sentry: 150, Adept: 125, HighTemplar: 200, DarkTemplar: 250 },
    ...{
      Archon: 450,
      Observer: 100,
      WarpPrism: 200,
      Immortal: 350,
      Colossus: 500,
      Disruptor: 300,
      Phoenix: 250,
    },
    ...{ Oracle: 300, VoidRay: 400, Tempest: 500, Carrier: 600, MothershipCore: 200, Mothership: 800 },
    ...{
      Drone: 50,
      Overlord: 100,
      TransportOverlord: 150,
      Overseer: 200,
      Queen: 150,
      Zergling: 25,
      Baneling: 75,
    },
    ...{
      Roach: 100,
      Ravager: 200,
      Hydralisk: 150,
      Lurker: 300,
      Infestor: 250,
      SwarmHost: 175,
      Ultralisk: 500,
    },
    ...{ Mutalisk: 200, Corruptor: 250, BroodLord: 550, Viper: 300 },
  },
  "town-hall": {
    ...{ CommandCenter: 400, OrbitalCommand: 550, PlanetaryFortress: 700 },
    ...{ Nexus: 400, Hatchery: 350, Lair: 600, Hive: 950 },
  },
  building: {
    ...{
      SupplyDepot: 100,
      Refinery: 75,
      Barracks: 150,
      Factory: 250,
      Starport: 250,
      TechLab: 75,
      Reactor: 100,
    },
    ...{
      EngineeringBay: 125,
      Armory: 250,
      GhostAcademy: 200,
      FusionCore: 300,
      Bunker: 100,
      MissileTurret: 100,
    },
    ...{ SensorTower: 225 },
    ...{ Pylon: 100, Assimilator: 75, Gateway: 150, WarpGate: 150, Forge: 150, CyberneticsCore: 150 },
    ...{
      TwilightCouncil: 250,
      TemplarArchives: 350,
      DarkShrine: 300,
      RoboticsFacility: 300,
      RoboticsBay: 400,
    },
    ...{ Stargate: 300, FleetBeacon: 500, PhotonCannon: 150, ShieldBattery: 100 },
    ...{ Extractor: 75, SpawningPool: 250, EvolutionChamber: 125, RoachWarren: 200, BanelingNest: 200 },
    ...{
      HydraliskDen: 250,
      LurkerDen: 300,
      InfestationPit: 250,
      Spire: 450,
      GreaterSpire: 700,
      UltraliskCavern: 400,
    },
    ...{ NydusNetwork: 400, NydusWorm: 150, SpineCrawler: 150, SporeCrawler: 125 },
  },
  free: {
    ...{ Larva: 0, Egg: 0, Broodling: 0, Locust: 0, Changeling: 0, InfestedTerran: 0, CreepTumor: 0 },
    ...{ MULE: 0, AutoTurret: 0, PointDefenseDrone: 0, Interceptor: 15 },
  },
};

const TYPES = new Map<string, UnitType>(
  Object.entries(COSTS).flatMap(([category, costs]) =>
    Object.entries(costs).map(([id, value]) => [
      id,
      { name: wordsOf(id), category: category as Category, value },
    ]),
  ),
);

/** The game's internal names that are not a base type followed by a mode. */
const ALIASES = new Map(
  Object.entries({
    HellionTank: "Hellbat",
    OverlordCocoon: "Overseer",
    OverlordTransport: "TransportOverlord",
    TemplarArchive: "TemplarArchives",
    NydusCanal: "NydusWorm",
    InfestorTerran: "InfestedTerran",
    InfestedTerrans: "InfestedTerran",
    BroodlingEscort: "Broodling",
    CreepTumorQueen: "CreepTumor",
    CreepTumorUsed: "CreepTumor",
  }),
);

const MODE =
  /(Burrowed|Flying|Uprooted|Lowered|Sieged|SiegeMode|Phasing|Overcharged|Cocoon|Egg|Fighter|Assault|Precursor|Alternate|Rich|AG|AP|MP)$/;
const ADD_ON = /^(?:Barracks|Factory|Starport)(TechLab|Reactor)$/;
const SPELL = /^(AdeptPhaseShift|DisruptorPhased|KD8Charge|ForceField|OracleStasisTrap|ParasiticBomb.*)$/;
/** Among them `InvisibleTargetDummy`, a Lurker's spine, which makes up a third of all deaths. */
const MARKER = /^Beacon|^Nuke$|^ApplyVision$|Dummy|Placeholder|Invisible|Helper|Marker|Weapon$|Missile$/;

export const HALLUCINATION: UnitType = { name: "Hallucination", category: "free", value: 0 };

export const WORKER_RACES: ReadonlyMap<string, string> = new Map([
  ["SCV", "Terran"],
  ["Probe", "Protoss"],
  ["Drone", "Zerg"],
]);

/** The game's massive units. */
export const MASSIVE: ReadonlySet<string> = new Set([
  ...["Thor", "Battlecruiser", "Archon", "Colossus", "Tempest", "Carrier", "Mothership"],
  ...["Ultralisk", "Brood Lord"],
]);

/** Units whose arrival changes what the other side must do. */
export const NOTABLE: ReadonlySet<string> = new Set([
  ...MASSIVE,
  ...["Ghost", "Siege Tank", "Liberator", "Raven", "Banshee"],
  ...["High Templar", "Dark Templar", "Immortal", "Disruptor", "Oracle", "Void Ray"],
  ...["Mutalisk", "Lurker", "Infestor", "Swarm Host", "Viper", "Nydus Worm"],
]);

/** `SiegeTankSieged` is a Siege Tank, and `LurkerMPEgg` a Lurker. */
export function unitTypeOf(id: string): UnitType {
  if (SPELL.test(id)) return { name: wordsOf(id), category: "spell", value: 0 };
  let base = id.startsWith("Changeling") ? "Changeling" : id.replace(ADD_ON, "$1");
  // No name of the game's has more than two modes.
  for (let modes = 0; modes <= 2; modes++, base = base.replace(MODE, "")) {
    const known = TYPES.get(ALIASES.get(base) ?? base);
    if (known) return known;
  }
  if (MARKER.test(id)) return { name: wordsOf(id), category: "marker", value: 0 };
  return {
    name: wordsOf(id.replace(/(?<=.)(Burrowed|Sieged)$/, "")),
    category: "unknown",
    value: UNKNOWN_VALUE,
  };
}

export function typeAtBirth(
  { name, ability }: { readonly name: string; readonly ability: string },
  typeOf: (id: string) => UnitType,
): UnitType {
  return ability.startsWith("Hallucination") ? HALLUCINATION : typeOf(name);
}

export function isBuilding({ category }: UnitType): boolean {
  return category === "building" || category === "town-hall";
}

/** Whether the type is the shell that a unit morphs in, which has the cost of the result but is not yet one. */
export function isCocoon(id: string): boolean {
  return id.endsWith("Cocoon") || id.endsWith("Egg");
}

/** `HotS` marks what came with Heart of the Swarm, and is no part of a name. */
function wordsOf(id: string): string {
  return id.replace(/^HotS(?=[A-Z])/, "").replace(/([a-z]|[A-Z](?=[A-Z][a-z]))([A-Z])/g, "$1 $2");
}
