// Whether victory cells fall on the StarCraft II battles that were clearly won, as the battle detector sees them.
// The presets were chosen on every second duel; the others are reported apart.
import { readMatch } from "warscore/formats";
import { replaysOfArgument } from "./sc2-replays.js";
import { tally } from "./victory-tally.js";

const duels = replaysOfArgument("sc2-victories.js")
  .map(({ bytes }) => readMatch(bytes, { armies: false }))
  .filter(({ header }) => header.players.length === 2);
const halves = { "chosen on": 0, "held out": 1 };
console.table(
  Object.fromEntries(
    ["sc2", "default", "bfme"].flatMap((preset) =>
      Object.entries(halves).map(([half, parity]) => [
        `${preset}, ${half}`,
        tally(
          duels.filter((_, index) => index % 2 === parity),
          { extends: [preset] },
        ),
      ]),
    ),
  ),
);
