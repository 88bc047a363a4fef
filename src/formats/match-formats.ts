import { commandsFormat, metadataFormat } from "../games/0ad/reader/format.js";
import { civ4Format } from "../games/civ4/reader/format.js";
import { freecivFormat } from "../games/freeciv/reader/format.js";
import { sc2Format } from "../games/sc2/reader/format.js";
import type { MatchFormat } from "./format.js";
import { documentFormat } from "./log/document.js";
import { logFormat } from "./log/format.js";
import { tableFormat } from "./table/format.js";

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
