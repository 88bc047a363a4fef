// Reading and analysing real replays, against seek-bzip only unpacking their tracker streams.
import seekBzip from "seek-bzip";
import { analyze } from "warscore";
import { readMatch } from "warscore/formats";
import { bunzip2 } from "../dist/games/sc2/reader/bzip2.js";
import { openArchive } from "../dist/games/sc2/reader/mpq.js";
import { bestTimes } from "./measure.js";

const ROUNDS = 2;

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

const JOBS = {
  "seek-bzip unpacks": ({ packed, size }) => seekBzip.decode(packed, size),
  "warscore unpacks": ({ packed, size }) => bunzip2(packed, size),
  "warscore reads": ({ bytes }) => readMatch(bytes),
  "warscore reads and analyses": ({ bytes }) => analyze(readMatch(bytes)),
};

/** Each job's time as a multiple of the first's. */
export function replayRatios(files) {
  const replays = files
    .map(({ bytes }) => ({ bytes, ...packedTracker(bytes) }))
    .filter(({ packed }) => packed);
  const totals = Object.keys(JOBS).map(() => 0);
  // The jobs take turns at each replay, since the machine's speed drifts within a round. Round 0 only warms up.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const replay of replays) {
      const times = bestTimes(
        Object.values(JOBS).map((job) => () => job(replay)),
        1,
      );
      if (round > 0) for (const [index, time] of times.entries()) totals[index] += time;
    }
  }
  return Object.keys(JOBS).map((name, index) => ({
    name,
    ratio: totals[index] / totals[0],
    milliseconds: totals[index] / ROUNDS / replays.length,
  }));
}
