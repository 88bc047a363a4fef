// How to step over each event of replay.game.events that says nothing of armies. An event has no length, so its fields
// must be known. Text is only ever skipped: it holds chat and names.
//
// The figures are from s2protocol, Copyright (c) 2013 Blizzard Entertainment, under the MIT licence. It has none
// between builds 32283 and 51702, where they are those under which real replays end on their last byte.
import { refuse } from "../../../model/diagnostics.js";
import type { PackedBits } from "./packed-bits.js";

export type Skip = (bits: PackedBits) => void;
/** A number is that many bits. */
type Field = number | Skip;

function fields(...all: Field[]): Skip {
  return (bits) => {
    for (const field of all) {
      if (typeof field === "number") bits.skip(field);
      else field(bits);
    }
  };
}

function list(countBits: number, ...item: Field[]): Skip {
  const skip = fields(...item);
  return (bits) => {
    for (let left = bits.read(countBits); left > 0; left--) skip(bits);
  };
}

const opt = (...item: Field[]) => list(1, ...item);

function text(lengthBits: number): Skip {
  return (bits) => bits.skipText(lengthBits);
}

const DIALOG_VALUES = [0, 1, 32, 32, text(11), 32].map((field) => fields(field));
const dialogValue: Skip = (bits) =>
  (DIALOG_VALUES[bits.read(3)] ?? refuse("bad-replay", "A dialog has a value of no known kind."))(bits);

/** The ids of events that are only so many bits. */
// biome-ignore format: one size to a line
const PLAIN: readonly (readonly [bits: number, ...ids: number[]])[] = [
  [0, 5, 22, 23, 44, 50, 52, 54, 63, 68, 69, 73, 74, 77, 78, 80, 81, 86, 87, 96],
  [1, 57],
  [3, 34],
  [8, 35],
  [16, 60, 66, 95],
  [29, 62],
  [32, 39, 46, 48, 51, 53, 64, 65, 71, 72, 75, 79, 83, 84, 85, 89, 90, 91, 93, 94, 98],
  [35, 14],
  [40, 40],
  [64, 38, 41, 45, 47, 82],
  [127, 30],
  [192, 33],
];

/** By event id. A build newer than any that is known gets the newest layout. */
export function layoutOf(build: number): Partial<Record<number, Skip>> {
  const since = (first: number, ...added: Field[]) => (build >= first ? added : []);
  const logo = since(
    27950,
    opt((bits) => bits.skipBytes(40)),
  );
  const user = [2, text(8), opt(text(7)), opt(text(8)), ...logo];
  const optionFlags = build < 26490 ? 6 : build < 34784 ? 7 : build < 38215 ? 11 : 10;
  const layout: Partial<Record<number, Field[]>> = {
    ...Object.fromEntries(PLAIN.flatMap(([bits, ...ids]) => ids.map((id) => [id, [bits]]))),
    7: [optionFlags + 32, ...since(34784, 64, text(9))],
    9: [text(7)],
    10: [text(6)],
    11: [text(6), 32, text(7)],
    12: [32, text(6), text(12)],
    13: [list(5, 8), text(7)],
    21: [text(11), 2, text(8), text(10)],
    26: [96, text(10), text(10)],
    31: [4, list(3, 32)],
    32: [text(10)],
    36: [96, ...since(38749, 16, opt(4), opt(4), 72), ...since(38996, 1), 1, ...since(34784, 32)],
    37: [text(10), text(10)],
    43: [list(5, 4, ...user), 1],
    49: [opt(32), opt(16), opt(16), opt(16), ...since(27950, opt(8)), ...since(34784, 1)],
    55: [64, dialogValue],
    56: [list(7, 32), list(7, 32)],
    58: [127, ...since(26490, 8)],
    59: [94, ...since(26490, 8)],
    67: [text(7)],
    70: [list(3, 32)],
    88: [build < 34784 ? 19 : 32],
    97: [32, text(7)],
    99: [32, text(7), text(7)],
    100: [32, text(7)],
    101: since(34784, 4),
    102: [...user, ...since(34784, 1, opt(4))],
    ...(build < 27950 && { 92: [8] }),
    ...(build >= 34784 && {
      25: [32],
      61: [33],
      106: [80],
      107: [48],
      108: [16],
      109: [24, text(8), text(8)],
      110: [32],
      111: [],
      112: [1],
    }),
    ...(build >= 38215 && { 76: [32, opt(21, opt(8))], 92: [24] }),
    ...(build >= 65895 && { 116: [32], 117: [32], 118: [32], 119: [32] }),
  };
  return Object.fromEntries(Object.entries(layout).map(([id, all = []]) => [id, fields(...all)]));
}

/** The width of an order's flags. */
export function flagBitsOf(build: number): number {
  return build < 34784 ? 20 : build < 38215 ? 23 : build < 64469 ? 25 : build < 80669 ? 26 : 27;
}
