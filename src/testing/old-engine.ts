import { constants, createContext, runInContext } from "node:vm";

/** Takes from a fresh realm what 0 A.D.'s SpiderMonkey 78, which is built without ICU, does not have. */
const TAKE_AWAY = `
  for (const kind of [Array, String, Object.getPrototypeOf(Uint8Array)])
    for (const name of ["at", "findLast", "findLastIndex", "toSorted", "toReversed", "toSpliced", "with", "normalize"])
      delete kind.prototype[name];
  delete Object.hasOwn;
  for (const name of ["Intl", "WeakRef", "console"]) delete globalThis[name];
`;

/** A realm like the game's, with `globals`. Run a script in it with `runInContext`. */
export function oldEngine(globals) {
  const context = Object.assign(createContext(constants.DONT_CONTEXTIFY), globals);
  runInContext(TAKE_AWAY, context);
  return context;
}
