export { type Civ4Points, type Civ4Position, type Civ4Scores, scoreCiv4 } from "./calculator.js";
export { type Civ4Calendar, civ4Year, formatCiv4Year } from "./calendar.js";
export {
  CIV4_DIFFICULTIES,
  CIV4_EDITIONS,
  CIV4_ERAS,
  CIV4_SPEEDS,
  type Civ4Choices,
  type Civ4Difficulty,
  type Civ4Edition,
  type Civ4Era,
  type Civ4Setup,
  type Civ4Speed,
  civ4Setup,
} from "./editions.js";
export { CIV4_COMPONENTS, type Civ4Component, type Civ4Components } from "./formula.js";
export { type Civ4Leader, civ4Leader } from "./leaders.js";
export {
  type Civ4Plan,
  type Civ4PlanOptions,
  type Civ4PlanRow,
  type Civ4Worth,
  planCiv4,
} from "./planner.js";
export type { Civ4Rules } from "./settings.js";
