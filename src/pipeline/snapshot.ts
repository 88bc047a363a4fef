// A match's present as JSON, and the checks on one that was stored.
import { type Diagnostic, error, InputError, refuse } from "../model/diagnostics.js";
import { checkFormat, checkHeader, FORMAT, type Header } from "../model/header.js";
import type { Outcome } from "../model/outcomes.js";
import type { SavedPlayers } from "../model/players.js";
import { isSettings, type Settings } from "../model/shape.js";
import { type Registry, type Resolved, resolveLayers, stackLayers, withSettings } from "./layering.js";
import type { Act } from "./relay.js";
import { upgradeSnapshot } from "./upgrades.js";

/** A match's present state, as JSON. Store it whole; only `warscore`, its format, is meant to be read. */
export interface Snapshot {
  readonly warscore: number;
}

export interface SavedMatch extends Snapshot {
  readonly header: Header;
  readonly rules: Settings;
  readonly now: number;
  readonly ended: boolean;
  readonly players: SavedPlayers;
  /** By section. `null` is a system that was off, and one that is missing had not been written yet. */
  readonly systems: Settings;
  /** Made since the last `push` or `advanceTo`, such as a shot that the viewer ended. */
  readonly outcomes: readonly Outcome[];
  readonly diagnostics: readonly Diagnostic[];
  readonly unknown: { readonly count: number; readonly types: readonly string[] };
  /** Only before the first event of a match that has no `start`: what the host has done with the controls. */
  readonly early?: readonly Act[];
}

/** Hands `restore` a copy of a snapshot, which may be restored many times. Whatever fails is an `InputError`. */
export function openSnapshot<T>(
  registry: Registry,
  stored: Snapshot | string,
  restore: (saved: SavedMatch, resolved: Resolved) => T,
): T {
  const snapshot = typeof stored === "string" ? parseSnapshot(stored) : stored;
  checkFormat(snapshot, "The snapshot");
  if (!isSettings(snapshot) || snapshot.warscore !== FORMAT) refuseDamaged('it lacks "warscore": 1');
  try {
    const saved = copyJson<unknown>(snapshot) as SavedMatch;
    const sections = withSettings(registry).map(({ section }) => section);
    if (!isSettings(saved.systems) || !sections.some((section) => section in saved.systems))
      refuseDamaged(`it holds no ${sections.join(" or ")}`);
    if (!Number.isFinite(saved.now)) refuseDamaged("it holds no time");
    const checked = { ...saved, header: checkHeader(saved.header) };
    const resolved = rulesOf(registry, checked);
    upgradeSnapshot(checked);
    return restore(checked, resolved);
  } catch (thrown) {
    if (thrown instanceof InputError) throw thrown;
    return refuseDamaged(String(thrown));
  }
}

/** A setting that the snapshot lacks takes its default, and a whole section starts as in a new match of its game. */
function rulesOf(registry: Registry, { header: { clock, game }, rules }: SavedMatch): Resolved {
  try {
    const fresh = stackLayers(registry, { clock, game }, []).map(({ name, settings }) => ({
      name,
      settings: Object.fromEntries(Object.entries(settings).filter(([key]) => !(key in rules))),
    }));
    return resolveLayers(
      registry,
      stackLayers(registry, { clock }, [...fresh, { name: "snapshot", settings: rules }]),
    );
  } catch (thrown) {
    if (!(thrown instanceof InputError)) throw thrown;
    const message =
      "The snapshot's rules do not fit this engine. Restore it with the plugins that its match ran with, in the same release or a later one.";
    throw new InputError([...thrown.diagnostics, error("bad-snapshot", message)]);
  }
}

function parseSnapshot(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return refuseDamaged("its text is not JSON, and may be cut short");
  }
}

function refuseDamaged(cause: string): never {
  refuse("bad-snapshot", `This is not a whole snapshot of this kind of match: ${cause}.`);
}

export function copyJson<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}
