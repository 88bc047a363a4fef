import { refuse } from "../../model/diagnostics.js";
import type { MatchFormat } from "../format.js";

export const sc2Format: MatchFormat = {
  recognises: () => false,
  read: () => refuse("unknown-format", "Not readable."),
};
