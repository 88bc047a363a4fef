import { createTableFormat } from "../formats/table/format.js";
import { commandsFormat, metadataFormat } from "./0ad/reader/format.js";
import { civ4Format } from "./civ4/reader/format.js";
import { freecivFormat } from "./freeciv/reader/format.js";
import { sc2Format } from "./sc2/reader/format.js";
import type { MatchFormat } from "../formats/format.js";
import { documentFormat } from "../formats/log/document.js";
import { logFormat } from "../formats/log/format.js";
import { GALCIV2_CURVES } from "./galciv2/score/rules.js";

export const tableFormat = createTableFormat((statistics) =>
  GALCIV2_CURVES.every((curve) => statistics.includes(curve)) ? "galciv2" : undefined,
);

/** The first that recognises a file reads it, so the loosest signatures come last. */
export const MATCH_FORMATS: readonly MatchFormat[] = [
  sc2Format,
  civ4Format,
  metadataFormat,
  commandsFormat,
  logFormat,
  freecivFormat,
  documentFormat,
  tableFormat,
];
