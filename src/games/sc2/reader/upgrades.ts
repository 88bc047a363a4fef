// The upgrades that a caster would mention. The stream also lists minor ones, skins and sprays.

export interface Upgrade {
  readonly name: string;
  /** The building that researches it. */
  readonly building: string;
}

const BY_BUILDING: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  "Tech Lab": {
    Stimpack: "Stimpack",
    ShieldWall: "Combat Shield",
    BansheeCloak: "Banshee Cloak",
    HighCapacityBarrels: "Infernal Pre-Igniter",
    DrillClaws: "Drilling Claws",
  },
  "Ghost Academy": { PersonalCloaking: "Ghost Cloak" },
  "Fusion Core": { BattlecruiserEnableSpecializations: "Yamato Cannon" },
  "Cybernetics Core": { WarpGateResearch: "Warp Gate" },
  "Twilight Council": { BlinkTech: "Blink", Charge: "Charge", AdeptPiercingAttack: "Resonating Glaives" },
  "Templar Archives": { PsiStormTech: "Psionic Storm" },
  "Robotics Bay": { ExtendedThermalLance: "Extended Thermal Lance" },
  "Spawning Pool": { zerglingmovementspeed: "Metabolic Boost", zerglingattackspeed: "Adrenal Glands" },
  "Baneling Nest": { CentrificalHooks: "Centrifugal Hooks" },
  "Roach Warren": { GlialReconstitution: "Glial Reconstitution" },
  "Hydralisk Den": { EvolveGroovedSpines: "Grooved Spines", EvolveMuscularAugments: "Muscular Augments" },
  "Lurker Den": { LurkerRange: "Seismic Spines" },
  "Infestation Pit": { NeuralParasite: "Neural Parasite" },
  "Ultralisk Cavern": { ChitinousPlating: "Chitinous Plating" },
  "Engineering Bay": levels("TerranInfantry", "infantry weapons"),
  Armory: { ...levels("TerranVehicle", "vehicle weapons"), ...levels("TerranShip", "ship weapons") },
  Forge: levels("ProtossGround", "ground weapons"),
  "Evolution Chamber": {
    ...levels("ZergMelee", "melee attacks"),
    ...levels("ZergMissile", "missile attacks"),
  },
};

export const KEY_UPGRADES: ReadonlyMap<string, Upgrade> = new Map(
  Object.entries(BY_BUILDING).flatMap(([building, names]) =>
    Object.entries(names).map(([id, name]) => [id, { name, building }]),
  ),
);

function levels(prefix: string, words: string): Record<string, string> {
  return Object.fromEntries(
    [1, 2, 3].map((level) => [`${prefix}WeaponsLevel${level}`, `+${level} ${words}`]),
  );
}
