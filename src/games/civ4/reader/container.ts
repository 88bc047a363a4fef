// The outside of a save: a short preamble, the setup block as it is, and the rest deflated in chunks.
import { Unzlib } from "fflate";
import { refuse } from "../../../model/diagnostics.js";
import { LIMITS } from "../../../model/limits.js";
import { joinBytes } from "../../../formats/bytes.js";
import { GZIP_SLICE_BYTES } from "../../../formats/gzip.js";
import { attempt, Cursor, expectLayout } from "./cursor.js";

const BEYOND_THE_SWORD = 302;
const MOD_FOLDER = /(?:^|[\\/])mods[\\/]/i;
const LONGEST_CHUNK = 65536;

export interface Container {
  /** Whether it has the unmodded game's version. AdvCiv and its offspring number their own. */
  readonly stockVersion: boolean;
  /** The mod's folder, such as `Mods\BUFFY-3.19.005\`, or nothing. */
  readonly modPath: string;
  readonly setup: Uint8Array;
  readonly body: Uint8Array;
  /** Where in the file the chunks stop making sense, if they do. `body` then holds what came before. */
  readonly damagedAt: number | undefined;
}

/** The hundreds of a save's version are its edition: 103 is the original game, 200 Warlords. A mod may use any. */
export function saveVersionOf(bytes: Uint8Array): number | undefined {
  const cursor = new Cursor(bytes);
  return attempt(() => {
    const version = cursor.between(100, 0x7fffffff);
    expectLayout(version < 400 || MOD_FOLDER.test(cursor.narrowText()));
    return version;
  });
}

/** A Hall of Fame replay opens with its version, a player, a difficulty and the leader's name. */
export function isReplay(bytes: Uint8Array): boolean {
  const cursor = new Cursor(bytes);
  const name = attempt(() => {
    cursor.between(2, 9);
    cursor.between(0, 127);
    cursor.between(0, 127);
    return cursor.wideText();
  });
  return Boolean(name);
}

export function openContainer(bytes: Uint8Array): Container {
  const cursor = new Cursor(bytes);
  const version = cursor.int32();
  if (version < BEYOND_THE_SWORD) refuseVersion(version);
  const preamble = attempt(() => {
    const modPath = cursor.narrowText();
    cursor.skipList(1);
    cursor.skip(4);
    cursor.repeat(5, () => cursor.skipList(1));
    const setup = cursor.take(cursor.int32());
    cursor.skip(4);
    return { modPath, setup };
  });
  if (!preamble) {
    refuse(
      "civ4-damaged",
      "This Civilization IV save is cut short or damaged in its opening fields. Try another save or an autosave.",
      { offset: cursor.offset },
    );
  }
  return { stockVersion: version === BEYOND_THE_SWORD, ...preamble, ...inflateChunks(cursor) };
}

function refuseVersion(version: number): never {
  const [game, edition] =
    version < 200
      ? ["the original Civilization IV", "original"]
      : version < 300
        ? ["Warlords", "warlords"]
        : ["an early patch of Beyond the Sword", "bts"];
  refuse(
    "civ4-edition",
    `This looks like a save from ${game} (version ${version}), and only saves from Beyond the Sword 3.19 can be read. ` +
      `Copy the numbers from the game's score tooltip instead: warscore civ4 --edition ${edition} --population N/MAX --land N/MAX --tech N --wonders N --turn N --speed NAME --difficulty NAME`,
    { offset: 0 },
  );
}

/** The game never ends the stream, so it is inflated as one that is still arriving. */
function inflateChunks(cursor: Cursor): Pick<Container, "body" | "damagedAt"> {
  const pieces: Uint8Array[] = [];
  let size = 0;
  const stream = new Unzlib((piece) => {
    size += piece.length;
    pieces.push(piece);
  });
  const stopAt = (damagedAt?: number) => ({ body: joinBytes(pieces), damagedAt });
  for (;;) {
    const length = attempt(() => cursor.between(0, LONGEST_CHUNK));
    if (!length) return stopAt(length === 0 ? undefined : cursor.offset);
    const start = cursor.offset;
    const chunk = cursor.take(Math.min(length, cursor.left));
    for (let from = 0; from < chunk.length; from += GZIP_SLICE_BYTES) {
      try {
        stream.push(chunk.subarray(from, from + GZIP_SLICE_BYTES));
      } catch {
        return stopAt(start + from);
      }
      if (size > LIMITS.unpackedBytes)
        refuse("too-large", `The save unpacks to more than the limit of ${LIMITS.unpackedBytes} bytes.`);
    }
  }
}
