// The system component that holds the mod's state, so that the game saves it, hashes it and sends it to who rejoins.
import { playersOf } from "../../../src/games/0ad/players.js";
import { now, ofPlayer, ownerOf, playerNumbers, system } from "../recorder/entities.js";
import { deathOf } from "../recorder/fighting.js";
import { type LossListener, listenToLosses, listenUnder } from "../recorder/listen.js";
import { Gameplay, newGameplay, type SavedGameplay } from "./gameplay.js";
import { readModRules } from "./rules.js";
import { GAIA, THE_GAME } from "./world.js";

const PROBLEMS_ON_SCREEN = 3;
const PROBLEM_MILLISECONDS = 60_000;

export interface GameplayComponent extends LossListener {
  /** There is none before the match starts, nor under bad rules. */
  gameplay: Gameplay | undefined;
}

function readJson(path: string): unknown {
  return Engine.FileExists(path) ? Engine.ReadJSONFile(path) : undefined;
}

/** Every player with the same files sees the same, so the match goes on, in step, as one without the mod. */
function showProblems(problems: readonly string[]): void {
  const lines = ["The warscore gameplay mod is off in this match, because its rules are bad.", ...problems];
  for (const line of lines) error(line);
  const message = lines
    .slice(0, 1 + PROBLEMS_ON_SCREEN)
    .join("\n")
    .replace(/[\\[]/g, "\\$&")
    .replaceAll("%", "%%");
  system(IID_GuiInterface).AddTimeNotification({ message }, PROBLEM_MILLISECONDS);
}

function start(): Gameplay | undefined {
  const rules = readModRules(readJson);
  if ("problems" in rules) {
    showProblems(rules.problems);
    return undefined;
  }
  // No names and no teams: alliances come as relations, which may change.
  const players = playersOf(
    [GAIA, ...playerNumbers()].map((player) => ({
      name: "",
      civ: ofPlayer(player, IID_Identity).GetCiv(),
      team: -1,
      isAi: false,
    })),
  );
  return new Gameplay(THE_GAME, newGameplay(rules, players, system(IID_Terrain).GetMapSize()));
}

// The game finds a component's handlers by enumerating its prototype, which a class would hide them from.
const METHODS = {
  Schema: "<a:component type='system'/><empty/>",
  Init() {
    this.gameplay = undefined;
  },
  /** As text, so that the bytes depend on nothing but the values. */
  Serialize() {
    return { saved: JSON.stringify(this.gameplay?.save() ?? null) };
  },
  Deserialize({ saved }: { saved: string }) {
    const state = JSON.parse(saved) as SavedGameplay | null;
    this.gameplay = state ? new Gameplay(THE_GAME, state) : undefined;
  },
  OnInitGame() {
    this.gameplay = start();
  },
  OnUpdate_Final() {
    this.gameplay?.finishTurn(now());
  },
  OnGlobalEntityRenamed({ entity, newentity }: { entity: Entity; newentity: Entity }) {
    this.gameplay?.bonuses.rename(entity, newentity);
  },
  lose(entity, cause, by) {
    const death = this.gameplay && deathOf(entity, ownerOf(entity), cause, by);
    if (death) this.gameplay?.hear(death);
  },
} satisfies LossListener & Record<string, unknown> & ThisType<GameplayComponent>;

export function installGameplay(): void {
  function WarscoreGameplay() {
    // The game calls Init or Deserialize.
  }
  Object.assign(WarscoreGameplay.prototype as object, METHODS);
  Engine.RegisterSystemComponentType(IID_WarscoreGameplay, "WarscoreGameplay", WarscoreGameplay);
  listenToLosses(
    listenUnder((action) => action()),
    () => Engine.QueryInterface(SYSTEM_ENTITY, IID_WarscoreGameplay),
  );
}
