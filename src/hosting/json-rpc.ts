// A line of JSON-RPC 2.0 in, and a line out. The libraries for this are asynchronous, and a script's host must not wait.
import { longerThan, parseLine, whyNotJson } from "../formats/json-line.js";
import { asciiJson } from "../model/ascii-json.js";
import { type Diagnostic, error, InputError, quote } from "../model/diagnostics.js";
import { LIMITS } from "../model/limits.js";
import { PLUGIN_FAILED } from "../model/plugin-error.js";
import { isSettings } from "../model/shape.js";
import { createMethods, type HostOptions, NO_HISTORY, NO_MATCH } from "./methods.js";
import { checkParams, PARAMS } from "./params.js";
import { type CallError, ERROR_CODES, type Id, type Method, type Reply } from "./protocol.js";

/** A batch's replies are held all at once, and each may be a snapshot. */
const LONGEST_BATCH = 100;

const NOT_A_REQUEST = error(
  "bad-request",
  'A request is an object with "jsonrpc": "2.0", a "method" in text, and an "id" that is a number or text.',
);

/** Gives the reply to a line, or "" where none is due. `onUnheard` is told of the errors that so go unanswered. */
export function createResponder(
  options: HostOptions = {},
  onUnheard?: (diagnostics: readonly Diagnostic[]) => void,
): (line: string) => string {
  const methods = createMethods(options) as unknown as Record<Method, (params: unknown) => Reply["result"]>;

  function call(method: string, params: unknown): Pick<Reply, "result" | "error"> {
    if (!isMethod(method)) {
      const message = `There is no method ${quote(method)}. Choose from ${Object.keys(PARAMS).join(", ")}.`;
      return { error: errorOf(ERROR_CODES.unknownMethod, [error("unknown-method", message)]) };
    }
    try {
      return { result: methods[method](checkParams(method, params)) };
    } catch (thrown) {
      return { error: errorFrom(thrown) };
    }
  }

  /** It writes the JSON at once, since a later request of a batch may change what a result holds. */
  function answer(request: unknown): string {
    const { jsonrpc, id, method, params } = isSettings(request) ? request : { id: null };
    if (jsonrpc !== "2.0" || typeof method !== "string" || !(id === undefined || isId(id)))
      return formatReply(isId(id) ? id : null, { error: errorOf(ERROR_CODES.badRequest, [NOT_A_REQUEST]) });
    const outcome = call(method, params);
    if (id !== undefined) return formatReply(id, outcome);
    if (outcome.error) onUnheard?.(outcome.error.data.diagnostics);
    return "";
  }

  return (line) => {
    if (line.length > LIMITS.requestLength) return refuseLine([longerThan(LIMITS.requestLength)]);
    let parsed: unknown;
    try {
      parsed = parseLine(line);
    } catch (thrown) {
      return refuseLine(thrown instanceof InputError ? thrown.diagnostics : [whyNotJson(line)]);
    }
    if (!Array.isArray(parsed) || parsed.length === 0) return answer(parsed);
    if (parsed.length > LONGEST_BATCH) {
      const tooMany = error("bad-request", `A batch may hold at most ${LONGEST_BATCH} requests.`);
      return formatReply(null, { error: errorOf(ERROR_CODES.badRequest, [tooMany]) });
    }
    const replies = parsed.map(answer).filter(Boolean);
    return replies.length > 0 ? `[${replies.join()}]` : "";
  };
}

/** The reply to a line that cannot be read. */
export function refuseLine(diagnostics: readonly Diagnostic[]): string {
  return formatReply(null, { error: errorOf(ERROR_CODES.badLine, diagnostics) });
}

const isMethod = (name: string): name is Method => Object.hasOwn(PARAMS, name);
const isId = (id: unknown): id is Id => id === null || typeof id === "string" || typeof id === "number";

function errorOf(code: CallError["code"], diagnostics: readonly Diagnostic[]): CallError {
  return { code, message: new InputError(diagnostics).message, data: { diagnostics } };
}

function errorFrom(thrown: unknown): CallError {
  if (!(thrown instanceof InputError))
    return errorOf(ERROR_CODES.failed, [error("internal-error", `warscore failed: ${String(thrown)}`)]);
  const has = (wanted: string) => thrown.diagnostics.some(({ code }) => code === wanted);
  const kind = has(NO_MATCH) || has(NO_HISTORY) ? "noMatch" : has(PLUGIN_FAILED) ? "failed" : "badParams";
  return errorOf(ERROR_CODES[kind], thrown.diagnostics);
}

/** In ASCII, since on Windows both Python and C# read a pipe in the machine's code page unless told otherwise. */
function formatReply(id: Id, outcome: Pick<Reply, "result" | "error">): string {
  return asciiJson({ jsonrpc: "2.0", id, ...outcome } satisfies Reply);
}
