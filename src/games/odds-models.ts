// The fitted models, by the preset that each belongs to. They are kept apart from the presets, which every import path holds.
import type { Preset } from "./game.js";
import { FITTED as sc2 } from "./sc2/odds.generated.js";

export const ODDS_MODELS: Readonly<Record<string, Preset>> = { sc2 };
