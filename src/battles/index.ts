export type * from "./victory-cells/queries.js";
