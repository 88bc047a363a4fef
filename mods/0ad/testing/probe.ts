// Runs the game on a screen, with a mod that prints what a viewer would see in each frame.
import { execFileSync } from "node:child_process";
import { setTimeout as delay } from "node:timers/promises";
import { faultsIn, runProgram, writeHome, writeMod } from "./game.js";

const PATIENCE_MILLISECONDS = 150_000;

const PROBE = `
  registerPlayersInitHandler(() => {
    const object = (name) => Engine.GetGUIObjectByName("warscore" + name);
    const textOf = (name) => (object(name).hidden ? "" : object(name).caption);
    let [commands, frames] = [0, 0];
    // The last of the session's objects to be drawn, so that the mod has had its frame.
    Engine.GetGUIObjectByName("probe").onTick = () => {
      const { x, z } = Engine.GetCameraPivot();
      const panel = object("Panel").hidden ? "" : ["Name[0]", "Score[0]", "Battles"].map(textOf).join(" ");
      const seen = { t: GetSimState().timeElapsed, at: [x, z], caption: textOf("Caption"), panel, isFirst: frames++ === 0 };
      print("frame " + JSON.stringify({ ...seen, rate: Engine.GetSimRate(), paused: Engine.IsPaused() }) + "\\n");
    };
    Engine.GetGUIObjectByName("probeKey").onPress = () => STEPS[commands++]();
  });
`;

const SETTINGS = {
  windowed: true,
  xres: 256,
  yres: 192,
  pauseonfocusloss: false,
  // Software draws slowly, and no test looks at the picture.
  ...Object.fromEntries(["shadows", "postproc", "watereffects", "silhouettes"].map((name) => [name, false])),
  "hotkey.probe": "Alt+J",
};

/** For a game in a window. */
export function writeSettings(more = {}) {
  const lines = Object.entries({ ...SETTINGS, ...more }).map(([name, value]) => `${name} = "${value}"\n`);
  writeHome(".config/0ad/config/user.cfg", lines.join(""));
}

/** Installs the mod `probe`. `steps` are scripts for the interface, which `step()` runs in turn. */
export function installProbe(steps = []) {
  writeMod("probe", {
    "gui/session/zz_probe.js": `const STEPS = [${steps.map((step) => `() => { ${step} }`)}];${PROBE}`,
    "gui/session/session_objects/zz_probe.xml":
      '<?xml version="1.0"?><object name="probe" ghost="true"><object name="probeKey" hotkey="probe" ghost="true"/></object>',
  });
}

/** Runs `command` under xvfb until `play` is done with it. Gives its output, and the faults in scripts that it reported. */
export async function onScreen(command, play) {
  const frames = [];
  const stopper = new AbortController();
  let [screen, heard] = [{}, () => undefined];
  const running = runProgram(
    ["sh", "-c", 'echo "screen $DISPLAY $XAUTHORITY"; exec "$@"', "sh", ...command],
    {
      screen: "256x192",
      signal: stopper.signal,
      timeoutSeconds: 540,
      onLine(line) {
        const [word, DISPLAY, XAUTHORITY] = line.split(" ");
        if (word === "screen") screen = { DISPLAY, XAUTHORITY };
        if (word === "frame") heard(frames[frames.push(JSON.parse(line.slice(word.length))) - 1]);
      },
    },
  );
  const xdotool = (...args) => execFileSync("xdotool", args, { env: { ...process.env, ...screen } });
  /** The next frame that passes `test`. */
  const until = (test) =>
    Promise.race([
      new Promise((resolve) => (heard = (frame) => test(frame) && resolve(frame))),
      delay(PATIENCE_MILLISECONDS, undefined, { ref: false }).then(() => {
        throw new Error(`No frame passed ${test}. The last: ${JSON.stringify(frames.at(-1))}`);
      }),
      running.then(({ stdout, stderr }) =>
        Promise.reject(new Error(`The game ended:\n${stdout.slice(-2000)}${stderr}`)),
      ),
    ]);
  const afterFrames = (count) => until(() => count-- === 0);
  /** For a key after which the session draws no more. */
  const tap = (key) => xdotool("key", key);
  async function press(key) {
    xdotool("keydown", key);
    await afterFrames(2);
    xdotool("keyup", key);
    return afterFrames(2);
  }
  try {
    await afterFrames(0);
    xdotool("search", "--name", "0 A.D.", "windowfocus");
    await play({ frames, until, afterFrames, press, tap, step: () => press("alt+j") });
  } finally {
    stopper.abort();
    await running;
  }
  const { stdout } = await running;
  return { stdout, faults: faultsIn(stdout).filter((line) => /JavaScript|warscore|GUI/.test(line)) };
}
