// The folders of src/, in order. Each may import only those before it, and that goes for types too.

/** These run on any JavaScript engine, with the same results. */
export const CORE = [
  "model",
  "narration",
  "pipeline",
  "systems",
  "formats",
  "games",
  "rules",
  "reading",
  "engine",
  "analysis",
  "hosting",
  "trying",
  "export",
  "entries",
];

export const ON_NODE = [
  "node",
  "report",
  "checking",
  "tournament",
  "fitting",
  "live",
  "serving",
  "run-0ad",
  "cli",
];

/** The workbench runs in a browser, so it imports only the core. */
export const LAYOUT = [...CORE, ...ON_NODE, "workbench"];
