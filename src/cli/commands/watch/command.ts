import { once } from "node:events";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { Analysis } from "../../../analysis/analysis.js";
import { delaySentence, USUAL_HOST, USUAL_OVERLAY, USUAL_PORT } from "../../../export/live-status.js";
import { nameOf as playerName, whenOf } from "../../../analysis/narrate.js";
import { formatTable } from "../../../export/text-table.js";
import { locateError, warning } from "../../../model/diagnostics.js";
import { fileError } from "../../../node/file-error.js";
import { nameOf, print, printDiagnostics, readInput, readOptionsOf } from "../../../node/files.js";
import { loadRules, type RuleOptions, withPluginOption, withRuleOptions } from "../../read-options.js";
import { isLoopback } from "../../../live/hosts.js";
import { readFinished } from "../../../live/live-reader.js";
import { serve } from "../../../live/server.js";
import { liveSource, replay } from "../../../live/sources.js";
import { LiveSession } from "../../../live/live-session.js";
import { BAD_SPEED, parseSpeed, Transport } from "../../../live/transport.js";
import { examples, wholeIn } from "../../arguments.js";

interface WatchOptions extends RuleOptions {
  readonly port: number;
  readonly host: string;
  readonly pace?: boolean;
  readonly cue?: boolean;
  readonly speed?: number;
}

const FRAME_MILLISECONDS = 100;

export function addWatchCommand(program: Command): void {
  const command = program
    .command("watch")
    .description("follow a match as it is played, in the workbench and on an overlay for OBS")
    .argument("<file>", "a growing match log or Freeciv scorelog; - is standard input")
    .option("--pace", "play any finished file in real time, with a transport for the caster")
    .addOption(
      new Option("--cue", "as --pace, but wait for the caster to press Play").implies({ pace: true }),
    )
    .addOption(
      new Option("--speed <factor>", "as --pace, but this many times as fast")
        .argParser(parseSpeedOption)
        .implies({ pace: true }),
    )
    .option("--port <number>", "0 picks a free one", wholeIn(0, 65535), USUAL_PORT)
    .option("--host <address>", "where to listen; 0.0.0.0 lets other machines watch", parseHost, USUAL_HOST)
    .addHelpText(
      "after",
      examples(
        "warscore watch match.jsonl",
        "my-game | warscore watch - --set director.camera.lookaheadSeconds=3",
        "warscore watch final.SC2Replay --cue",
        "warscore watch final.SC2Replay --pace --speed 4",
      ),
    );
  withRuleOptions(withPluginOption(command)).action(async (file: string, options: WatchOptions) => {
    if (file === "-" && options.rules?.includes("-"))
      command.error("error: the match and the rules cannot both come from standard input");
    await watch(file, options);
  });
}

async function watch(file: string, options: WatchOptions): Promise<void> {
  const { host, port } = options;
  const session = new LiveSession({
    name: basename(nameOf(file)),
    rules: await loadRules(options),
    plugins: options.plugins,
    onDiagnostics: printDiagnostics,
    onFinal: printStandings,
    onDelay: (delay) => process.stderr.write(`${delaySentence(delay)}\n`),
  });
  const blame = (thrown: unknown): never => {
    throw locateError(fileError(thrown, "read", nameOf(file)), { file: nameOf(file) });
  };
  const { run, transport } = await sourceOf(file, options, session).catch(blame);
  const site = await serve(session, host, port, transport);

  const stopping = new AbortController();
  const stop = () => stopping.abort();
  const stopped = once(stopping.signal, "abort");
  process.once("SIGINT", stop).once("SIGTERM", stop);
  let drawnAt = performance.now();
  const frames = setInterval(() => {
    const before = drawnAt;
    drawnAt = performance.now();
    session.refresh((drawnAt - before) / 1000);
  }, FRAME_MILLISECONDS);
  try {
    const caster = transport ? `Caster     ${site.origin}/#caster=${site.key}\n` : "";
    print(`Workbench  ${site.origin}/\nOverlay    ${site.origin}/overlay\n${caster}`);
    if (!isLoopback(host))
      printDiagnostics([
        warning("open-host", "Anyone who can reach this address sees the whole match, undelayed."),
      ]);
    process.stderr.write(adviceOnObs(`${site.origin}/overlay`));
    await run(stopping.signal).catch(blame);
    await stopped;
  } finally {
    clearInterval(frames);
    site.close();
  }
  session.finish();
}

async function sourceOf(file: string, options: WatchOptions, session: LiveSession) {
  const reading = readOptionsOf(file, options);
  if (!options.pace) return { run: await liveSource(file, reading, session) };
  const matches = readFinished(await readInput(file), reading);
  process.stderr.write("Scoring the file before it goes on air.\n");
  const transport = new Transport(matches, session, { speed: options.speed ?? 1, playing: !options.cue });
  return { run: (stop: AbortSignal) => replay(transport, stop), transport };
}

function adviceOnObs(overlay: string): string {
  // From the bundle in dist/cli.
  const page = fileURLToPath(new URL("../obs.html", import.meta.url));
  const css =
    overlay === USUAL_OVERLAY ? "" : `and add to its Custom CSS\n  :root { --overlay: "${overlay}" }\n`;
  return `Add the overlay to OBS as a browser source of 1920 by 1080. Ctrl-C stops.
If OBS may start before warscore, give the source this local file instead\n  ${page}\n${css}`;
}

function printStandings({ match, standings }: Analysis): void {
  const rows = standings.final.map(({ rank, player, score }) => [rank, playerName(match, player), score]);
  print(`\nStandings ${whenOf(match, match.end)}\n${formatTable(rows)}`);
}

function parseSpeedOption(text: string): number {
  const speed = parseSpeed(text);
  if (speed === undefined) throw new InvalidArgumentError(BAD_SPEED);
  return speed;
}

/** Node takes an empty host for every interface, which an unset shell variable must not ask for. */
function parseHost(text: string): string {
  if (text.trim() !== "") return text.replace(/^\[(.*)\]$/, "$1").toLowerCase();
  throw new InvalidArgumentError("It must be an address or a name of this machine.");
}
