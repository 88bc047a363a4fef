// Ties the recorder to the simulation without changing its hash. A new component would change it, and so would a timer
// or a random number. So the state is in this module's variables, and the messages go to `GuiInterface`.
import type { Point } from "warscore";
import { LAST_PIECE, PIECE, type Report } from "../../../src/games/0ad/task.js";
import { now, system } from "./entities.js";
import { listenToLosses, listenUnder } from "./listen.js";
import { Recorder, type RecorderOptions } from "./recorder.js";

/** Half of what the game's `print` drops in silence. */
const PIECE_CHARACTERS = 8000;

/** There is none until an observer's interface, or a headless replay's task, asks for one. */
let recorder: Recorder | undefined;
let fault: string | undefined;
let hasInterface = false;
let inTurn = false;

/** Whatever goes wrong in here stops the recording, and never the game. */
function safely(action: () => void): void {
  try {
    action();
  } catch (thrown) {
    recorder = undefined;
    fault = `${String(thrown)}\n${(thrown as Error).stack ?? ""}`;
  }
}

function takeReport(): Report | undefined {
  const failed = fault === undefined ? undefined : { t: now(), events: [], fault };
  fault = undefined;
  return failed ?? recorder?.report();
}

/** What the interface may call. `warscoreReport` gives nothing once a saved game has replaced the match. */
const CALLS = {
  warscoreStart: (options: RecorderOptions) => safely(() => (recorder = new Recorder(options))),
  warscoreStop: () => void (recorder = undefined),
  warscoreReport: takeReport,
  warscoreFollow: (entity: Entity) => safely(() => recorder?.follow(entity)),
  warscoreHeight: ([x, z]: Point) =>
    Math.max(system(IID_Terrain).GetGroundLevel(x, z), system(IID_WaterManager).GetWaterLevel(x, z)),
};
export type Calls = typeof CALLS;

/** Standard output is only for a replay that runs headless: anywhere else there may be a player to read it. */
const printedTask = () =>
  !hasInterface && InitAttributes.warscore?.type === "record" ? InitAttributes.warscore : undefined;

function printReport(): void {
  const report = printedTask() && takeReport();
  if (!report || (report.events.length === 0 && !report.fault)) return;
  // ASCII, so that no piece ends within a character.
  const text = JSON.stringify(report).replace(
    /[^ -~]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  for (let from = 0; from < text.length; from += PIECE_CHARACTERS) {
    const to = from + PIECE_CHARACTERS;
    print(`${to < text.length ? PIECE : LAST_PIECE}${text.slice(from, to)}\n`);
  }
}

const listen = listenUnder(safely);

function listenToTurns(gui: GuiInterfaceComponent): void {
  listen(gui, "OnTurnStart", () => {
    inTurn = true;
    const task = printedTask();
    if (task && now() === 0) recorder = new Recorder({ whole: true, endsAt: task.endsAt });
  });
  listen(gui, "OnUpdate_Final", () => {
    inTurn = false;
    safely(() => recorder?.finishTurn());
    printReport();
  });
  // The dead are cleared away after the turn's last message, and that is when a regicide ends.
  for (const name of ["OnGlobalPlayerWon", "OnGlobalPlayerDefeated"] as const)
    listen(gui, name, () => {
      if (inTurn) return;
      safely(() => recorder?.lookAtFates());
      printReport();
    });
  listen(gui, "Deserialize", () => (recorder = undefined));
}

export function installRecorder(): void {
  const gui = GuiInterface.prototype;
  listenToLosses(listen, () => recorder);
  listenToTurns(gui);
  listen(gui, "OnTerritoriesChanged", () => recorder?.moveBorders());
  listen(gui, "OnGlobalAttacked", (_, message) => recorder?.attack(message));
  listen(gui, "OnGlobalOwnershipChanged", (_, { entity, from, to }) =>
    recorder?.changeOwner(entity, from, to),
  );
  listen(gui, "OnGlobalConstructionFinished", (_, { entity, newentity }) => {
    // The game says the same at the end of a repair, when no building site gives way to a building.
    if (entity !== newentity) recorder?.finishBuilding(newentity);
  });
  listen(gui, "OnGlobalTrainingFinished", (_, { entities }) => recorder?.finishTraining(entities[0] ?? 0));
  listen(gui, "OnGlobalResearchFinished", (_, { player, tech }) => recorder?.finishResearch(player, tech));
  // A wonder's or the relics' victory gives its reason only in a notice, and 0.27 sends any other's notice too late.
  listen(Player.prototype, "SetState", (player, state, message) => {
    if (state === "defeated" && message && player.GetState() === "active")
      recorder?.hearDefeat(message, player.GetPlayerID());
  });
  listen(gui, "PushNotification", (_, { type, message }) => {
    if (type === "defeat") recorder?.hearDefeat(String(message));
  });

  // eslint-disable-next-line @typescript-eslint/unbound-method -- it is called with its `this`
  const scriptCall = gui.ScriptCall;
  gui.ScriptCall = function (player, name, argument) {
    hasInterface = true;
    return Object.hasOwn(CALLS, name)
      ? CALLS[name as keyof Calls](argument as never)
      : scriptCall.call(this, player, name, argument);
  };
  Engine.ReRegisterComponentType(IID_GuiInterface, "GuiInterface", GuiInterface);
}
