import { createRegistry, startPipeline } from "../rules/registry.js";
import { scaleSystem } from "../systems/scale/system.js";

export const registryOf = (...kinds) => createRegistry(kinds, []);

/** A pipeline without systems, for its context or to attach a recorder to. */
export const emptyPipeline = (header) => startPipeline(registryOf(), header, []);

/** A match of one system and the scale, and that system, so that a test can tell it what an earlier one would have. */
export function runAlone(kind, header, rules = {}) {
  let system;
  const create = (...args) => (system = kind.create(...args));
  return {
    match: startPipeline(registryOf(scaleSystem, { ...kind, create }), header, rules).match(),
    system,
  };
}
