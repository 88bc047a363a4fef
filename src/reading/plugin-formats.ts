// A plugin's formats as the built-in ones are: they throw only `InputError`, and give events that can be walked again.
import { InputError } from "../model/diagnostics.js";
import type { MatchLog } from "../model/events.js";
import { checkHeader } from "../model/header.js";
import { pluginError } from "../model/plugin-error.js";
import { isSettings } from "../model/shape.js";
import { checkPlugins, type PluginOptions } from "../rules/plugins.js";
import { createEventChecker } from "../formats/event-checker.js";
import type { MatchFile, MatchFormat } from "../formats/format.js";

export function pluginFormatsOf(options: PluginOptions): MatchFormat[] {
  return checkPlugins(options).flatMap(({ label, formats }) =>
    formats.map((format, index): MatchFormat => {
      const subject = `${formats.length > 1 ? `Format ${index + 1}` : "The format"} of ${label}`;
      return {
        title: `a file of ${label}`,
        recognises: (bytes, opening) => guarded(subject, () => format.recognises(bytes, opening)),
        read: (bytes, file) => guarded(subject, () => matchFileOf(format.read(bytes, file))),
      };
    }),
  );
}

function guarded<T>(subject: string, work: () => T): T {
  try {
    return work();
  } catch (thrown) {
    // Not by `instanceof`: the plugin's copy of warscore need not be the one that runs it.
    const isRefusal = isSettings(thrown) && thrown.name === "InputError" && Array.isArray(thrown.diagnostics);
    throw isRefusal
      ? new InputError((thrown as unknown as InputError).diagnostics)
      : pluginError(subject, thrown);
  }
}

function matchFileOf(log: Partial<MatchLog> | undefined): MatchFile {
  if (!log?.events) throw new TypeError("read must return { header, events }.");
  const { diagnostics = [] } = log;
  if (!diagnostics.every((found: unknown) => isSettings(found) && typeof found.message === "string"))
    throw new TypeError("each of its diagnostics must be { severity, code, message }.");
  const checkEvent = createEventChecker(blaming("its header", () => checkHeader(log.header)));
  const events = Array.from(log.events, (event, index) =>
    blaming(`events[${index}]`, () => checkEvent(event)),
  );
  return { header: log.header as MatchLog["header"], events, diagnostics };
}

/** What a match would refuse is the plugin's fault, and no longer an `InputError` about the file. */
function blaming<T>(part: string, check: () => T): T {
  try {
    return check();
  } catch (thrown) {
    throw new TypeError(`${part} is wrong. ${(thrown as Error).message}`, { cause: thrown });
  }
}
