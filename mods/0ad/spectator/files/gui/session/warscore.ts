import { installSpectator } from "../../../spectator.js";
import { recordInWindow } from "../../../window-recording.js";

registerPlayersInitHandler(() => {
  // A live match's settings come from its host, so only a replay's may give a task.
  const task = g_IsReplay ? g_InitAttributes.warscore : undefined;
  try {
    if (task?.type === "record") recordInWindow(task);
    else installSpectator(task);
  } catch (thrown) {
    warn(`warscore could not start: ${String(thrown)}`);
  }
});
