// Reading and analysing real replays, against an earlier release and seek-bzip only unpacking their tracker streams.
import seekBzip from "seek-bzip";
import { analyze, compileRules } from "warscore";
import { readMatch } from "warscore/formats";
import { bunzip2 } from "../dist/games/sc2/reader/bzip2.js";
import { openArchive } from "../dist/games/sc2/reader/mpq.js";
import { bestTimes } from "./measure.js";

const ROUNDS = 2;

/** The archive hands out only unpacked members, so the packed one is found by trying each bzip2 signature. */
function packedTracker(bytes) {
  const tracker = openArchive(bytes)
    .open("replay.tracker.events")
    ?.read((content) => Buffer.from(content));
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

/** The mean time of each job on a replay, in milliseconds. `release` has `analyze`, `compileRules` and `readMatch`. */
export function replayTimes(files, release) {
  // Compiled once, as `batch` does.
  const [rules, releaseRules] = [compileRules(), release.compileRules()];
  const only = ["standings", "battles", "wars", "odds", "story"];
  const jobs = Object.entries({
    seekBzip: ({ packed, size }) => seekBzip.decode(packed, size),
    unpack: ({ packed, size }) => bunzip2(packed, size),
    read: ({ bytes }) => readMatch(bytes, { armies: false }),
    readArmies: ({ bytes }) => readMatch(bytes),
    analyse: ({ bytes }) => analyze(readMatch(bytes), rules),
    summary: ({ bytes }) => analyze(readMatch(bytes, { armies: false }), rules, { only }),
    release: ({ bytes }) => release.analyze(release.readMatch(bytes), releaseRules),
  });
  const replays = files
    .map(({ bytes }) => ({ bytes, ...packedTracker(bytes) }))
    .filter(({ packed }) => packed);
  if (replays.length === 0) throw new Error("The folder holds no replay with a bzip2 tracker stream.");
  const means = Object.fromEntries(jobs.map(([name]) => [name, 0]));
  // The jobs take turns at each replay, since the machine's speed drifts within a round. Round 0 only warms up.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const replay of replays) {
      for (const [name, job] of jobs) {
        const [time] = bestTimes([() => job(replay)], 1);
        if (round > 0) means[name] += time / ROUNDS / replays.length;
      }
    }
    // A job pays for collecting the garbage of the one before it.
    jobs.reverse();
  }
  return means;
}
