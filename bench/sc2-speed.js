// Reading and analysing real replays, against seek-bzip only unpacking their tracker streams. Times are CPU time.
import seekBzip from "seek-bzip";
import { analyze } from "warscore";
import { readMatch } from "warscore/formats";
import { bunzip2 } from "../dist/formats/sc2/bzip2.js";
import { openArchive } from "../dist/formats/sc2/mpq.js";
import { replaysOfArgument } from "./sc2-replays.js";

const ROUNDS = 3;

/** The archive hands out only unpacked members, so the packed one is found by trying each bzip2 signature. */
function packedTracker(bytes) {
  const tracker = openArchive(bytes).read("replay.tracker.events", (content) => Buffer.from(content));
  for (let at = bytes.indexOf("BZh"); tracker && at >= 0; at = bytes.indexOf("BZh", at + 1)) {
    try {
      if (tracker.equals(bunzip2(bytes.subarray(at), tracker.length)))
        return { packed: bytes.subarray(at), size: tracker.length };
    } catch {
      // Another member, of another size.
    }
  }
  return undefined;
}

const replays = replaysOfArgument("sc2-speed.js")
  .map(({ bytes }) => ({ bytes, ...packedTracker(bytes) }))
  .filter(({ packed }) => packed);
const jobs = {
  "seek-bzip unpacks": ({ packed, size }) => seekBzip.decode(packed, size),
  "warscore unpacks": ({ packed, size }) => bunzip2(packed, size),
  "warscore reads": ({ bytes }) => readMatch(bytes),
  "warscore reads and analyses": ({ bytes }) => analyze(readMatch(bytes)),
};

const best = new Map();
for (let round = 0; round < ROUNDS; round++) {
  for (const [name, job] of Object.entries(jobs)) {
    const before = process.cpuUsage();
    for (const replay of replays) job(replay);
    const { user, system } = process.cpuUsage(before);
    best.set(name, Math.min(best.get(name) ?? Infinity, (user + system) / 1000 / replays.length));
  }
}
const [yardstick] = best.values();
console.log(`${replays.length} replays, best of ${ROUNDS} rounds`);
console.table(
  Object.fromEntries(
    [...best].map(([name, ms]) => [
      name,
      { "ms a replay": ms.toFixed(1), ratio: (ms / yardstick).toFixed(2) },
    ]),
  ),
);
