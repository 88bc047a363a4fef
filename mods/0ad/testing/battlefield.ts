// A flat scenario for the gameplay mod. Sparta's champions stand on Gaul's land, and waves of dying Gauls are put among them.
import { writeMod } from "./game.js";

/** A patch is 16 tiles of 4 m, so the map is 384 m across. */
const PATCHES = 6;
/** The middle of a plot, near the middle of a victory cell, and 96 m from Gaul's civic centre. */
export const FIELD = [204, 204];

/** The game's PSMP format, version 7: heights, names of textures, and then two textures and a priority for each tile. */
function flatTerrain() {
  const number = (value) => Buffer.from(Uint32Array.of(value).buffer);
  const tiles = PATCHES * 16;
  const texture = "medit_grass_field";
  const body = Buffer.concat([
    number(PATCHES),
    Buffer.from(new Uint16Array((tiles + 1) ** 2).fill(16384).buffer),
    ...[number(1), number(texture.length), Buffer.from(texture)],
    Buffer.alloc(tiles * tiles * 8, Buffer.of(0, 0, 255, 255, 0, 0, 0, 0)),
  ]);
  return Buffer.concat([Buffer.from("PSMP"), number(7), number(body.length), body]);
}

function scenario() {
  const settings = {
    Name: "Field",
    Description: "",
    CircularMap: false,
    PlayerData: [
      { Civ: "spart", Name: "Sparta", Team: -1 },
      { Civ: "gaul", Name: "Gaul", Team: -1 },
      { Civ: "brit", Name: "Who sees nothing", Team: -1 },
    ],
    VictoryConditions: [],
    TriggerScripts: ["scenarios/battlefield.js"],
  };
  const entities = [
    ["structures/spart/civil_centre", 1, 30, 60],
    ["structures/gaul/civil_centre", 2, 300, 204],
  ].map(
    ([template, player, x, z], index) =>
      `<Entity uid="${11 + index}"><Template>${template}</Template><Player>${player}</Player>
        <Position x="${x}" z="${z}"/><Orientation y="0"/></Entity>`,
  );
  return `<?xml version="1.0" encoding="UTF-8"?>
    <Scenario version="7">
      <Environment>
        <SkySet>default</SkySet><SunColor r="0.8" g="0.78" b="0.7"/><AmbientColor r="0.36" g="0.38" b="0.42"/>
        <SunElevation angle="0.9"/><SunRotation angle="-0.6"/>
      </Environment>
      <Camera><Position x="204" y="90" z="110"/><Rotation angle="0"/><Declination angle="0.61"/></Camera>
      <ScriptSettings><![CDATA[${JSON.stringify(settings)}]]></ScriptSettings>
      <Entities>${entities.join("")}</Entities>
    </Scenario>`;
}

/** It runs in the game. Once a second it prints a line that `looksIn` reads. */
const script = ({ waves, seconds }) => `
  const [X, Z] = ${JSON.stringify(FIELD)};
  const ask = (entity, id) => Engine.QueryInterface(entity, id);
  function spawn(template, player, x, z) {
    const entity = Engine.AddEntity(template);
    ask(entity, IID_Position).JumpTo(x, z);
    ask(entity, IID_Ownership).SetOwner(player);
    return entity;
  }
  Trigger.prototype.FieldStart = function () {
    const champion = (x, z) => spawn("units/spart/champion_infantry_spear", 1, x, z);
    this.army = Array.from({ length: 12 }, (_, i) => champion(X - 6 + 4 * (i % 4), Z - 4 + 4 * (i >> 2)));
    this.faraway = champion(100, 300);
  };
  Trigger.prototype.FieldWave = function () {
    for (const champion of this.army) {
      const { x, y } = ask(champion, IID_Position).GetPosition2D();
      const gaul = spawn("units/gaul/infantry_spearman_b", 2, x + 1.5, y + 1.5);
      ask(gaul, IID_Health).SetHitpoints(1);
      ask(champion, IID_UnitAI).Attack(gaul, false);
    }
  };
  Trigger.prototype.FieldLook = function () {
    const second = ask(SYSTEM_ENTITY, IID_Timer).GetTime() / 1000;
    const strength = (unit) => ({
      hack: ask(unit, IID_Attack).GetAttackEffectsData("Melee").Damage.Hack,
      resistance: ask(unit, IID_Resistance).GetResistanceOfForm("Entity").Damage.Hack,
      speed: ask(unit, IID_UnitMotion).GetWalkSpeed(),
    });
    const territory = ask(SYSTEM_ENTITY, IID_TerritoryManager);
    const nine = [-32, -24, -16, -8, 0, 8, 16, 24, 32];
    const land = nine.map((dz) => nine.map((dx) => territory.GetOwner(X + dx, Z + dz)).join(""));
    const notices = ask(SYSTEM_ENTITY, IID_GuiInterface).GetTimeNotifications(1).map(({ message }) => message);
    const look = { second, army: strength(this.army[0]), faraway: strength(this.faraway), land, notices };
    print("look " + JSON.stringify(look) + "\\n" + (second >= ${seconds} ? "done\\n" : ""));
  };
  const trigger = ask(SYSTEM_ENTITY, IID_Trigger);
  trigger.DoAfterDelay(0, "FieldStart", {});
  for (const second of ${JSON.stringify(waves)}) trigger.DoAfterDelay(1000 * second, "FieldWave", {});
  trigger.DoRepeatedly(1000, "FieldLook", {});
`;

/**
 * Installs the scenario, and gives the game's arguments for it. A wave of twelve comes at each second of `waves`.
 * `files` are laid over the gameplay mod's, as a modder's own mod would be.
 */
export function battlefield({ waves, seconds, files = {}, mods = ["warscore-gameplay"] }) {
  const name = `battlefield${++battlefields}`;
  writeMod(name, {
    "maps/scenarios/battlefield.pmp": flatTerrain(),
    "maps/scenarios/battlefield.xml": scenario(),
    "maps/scenarios/battlefield.js": script({ waves, seconds }),
    ...files,
  });
  return [...["public", ...mods, name].map((mod) => `-mod=${mod}`), "-autostart=scenarios/battlefield"];
}
let battlefields = 0;

/** By second. `land` is the owners of the squares within 32 m of the field, a row of digits from the south first. */
export function looksIn(stdout) {
  const looks = [];
  for (const [, text] of stdout.matchAll(/^look (.*)\n/gm)) {
    const look = JSON.parse(text);
    looks[Math.floor(look.second)] = look;
  }
  return looks;
}
