export type * from "./queries.js";
