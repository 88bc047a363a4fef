// The rules that each match is compared with. They are kept beside the work, since choosing them is no step to undo.
import CRC32 from "crc-32";
import * as z from "zod/mini";
import { baseNameOf } from "../file-names.js";
import { store, storedJson } from "../storage.js";
import type { Result } from "../worker/protocol.js";
import type { RuleStack } from "./rule-stack.js";
import { RuleLayer } from "./work.js";

const MOST_MATCHES = 20;

const Baselines = z.array(z.object({ match: z.number(), stack: z.array(RuleLayer) }));

const keyOf = () => `warscore.baselines.1:${location.pathname}`;
const baselines = () => z.safeParse(Baselines, storedJson("localStorage", keyOf())).data ?? [];
/** It must not depend on the events, which grow. Under other rules of the command line, it is another match. */
const idOf = ({ name, header, given }: Result) =>
  CRC32.str(JSON.stringify([baseNameOf(name), header, given]));

export function keptBaseline(result: Result): RuleStack | undefined {
  const id = idOf(result);
  return baselines().find(({ match }) => match === id)?.stack;
}

export function keepBaseline(result: Result, stack: RuleStack): void {
  const id = idOf(result);
  const all = [{ match: id, stack }, ...baselines().filter(({ match }) => match !== id)];
  store("localStorage", keyOf(), JSON.stringify(all.slice(0, MOST_MATCHES)));
}
