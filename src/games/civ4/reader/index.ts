export type { Civ4File, Civ4Player } from "./inputs.js";
export { type ReadCiv4Options, readCiv4 } from "./read-civ4.js";
export { civ4PlanOptions } from "./plan-options.js";
