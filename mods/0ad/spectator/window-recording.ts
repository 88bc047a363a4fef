// `warscore 0ad record --window`: plays a replay as fast as it goes, and writes the recorder's reports to files.
import type { RecordTask, Report } from "../../../src/games/0ad/task.js";
import { Screen } from "./screen.js";
import { call } from "./simulation-calls.js";

/** More than the game can do: it plays at most ten turns in a frame. */
const RATE = 200;
const MILLISECONDS_A_FILE = 500;

export function recordInWindow({ endsAt, folder }: RecordTask): void {
  let [files, written, finished] = [0, 0, false];
  let outOfSyncTurn: number | undefined;
  Engine.GetGUIObjectByName("session").onReplayOutOfSync = (turn) => (outOfSyncTurn ??= turn);
  // The dialog that it would open pauses the game.
  Engine.GetGUIObjectByName("session").onReplayFinished = () => undefined;
  call("warscoreStart", { whole: true, endsAt });
  new Screen().showCaption("warscore is recording this replay. The window closes by itself.");

  Engine.GetGUIObjectByName("warscore").onTick = () => {
    Engine.SetSimRate(RATE);
    if (finished || Date.now() - written < MILLISECONDS_A_FILE) return;
    const report: Report = call("warscoreReport") ?? { t: 0, events: [], fault: "A saved game was loaded." };
    Engine.WriteJSONFile(`${folder}/${files++}.json`, { ...report, outOfSyncTurn });
    written = Date.now();
    const isOver = report.events.at(-1)?.type === "end" || report.t >= endsAt;
    finished = isOver || report.fault !== undefined || outOfSyncTurn !== undefined;
    if (finished) Engine.Exit();
  };
}
