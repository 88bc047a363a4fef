import { once } from "node:events";
import { stat } from "node:fs/promises";
import { basename } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { Analysis } from "../../../analysis/match-history.js";
import { nameOf as playerName, whenOf } from "../../../export/sentences.js";
import { formatTable } from "../../../export/text.js";
import { locateError, refuse, warning } from "../../../model/diagnostics.js";
import { fileError, nameOf, readInput } from "../../files.js";
import { examples, printDiagnostics } from "../../print.js";
import { loadRules, type RuleOptions, withRuleOptions } from "../../rule-options.js";
import { isLoopback } from "./hosts.js";
import { readFinished } from "./live-reader.js";
import { routesOf } from "./routes.js";
import { serve } from "./server.js";
import { followFile, followPipe, replay } from "./sources.js";
import { Station } from "../../watch/station.js";

interface WatchOptions extends RuleOptions {
  readonly port: number;
  readonly host: string;
  readonly pace?: boolean;
  readonly speed?: number;
}

type Source = (stop: AbortSignal) => Promise<void>;

const FRAME_MILLISECONDS = 100;

export function addWatchCommand(program: Command): void {
  const command = program
    .command("watch")
    .description("follow a match as it is played, in the workbench and on an overlay for OBS")
    .argument("<file>", "a growing match log or Freeciv scorelog; - is standard input")
    .option("--pace", "play any finished file in real time, for rehearsal")
    .addOption(
      new Option("--speed <factor>", "as --pace, but this many times as fast")
        .argParser(parseSpeed)
        .implies({ pace: true }),
    )
    .option("--port <number>", "0 picks a free one", parsePort, 7531)
    .option("--host <address>", "where to listen; 0.0.0.0 lets other machines watch", parseHost, "127.0.0.1")
    .addHelpText(
      "after",
      examples(
        "warscore watch match.jsonl",
        "my-game | warscore watch - --set director.camera.lookaheadSeconds=3",
        "warscore watch final.SC2Replay --pace --speed 4",
      ),
    );
  withRuleOptions(command).action(async (file: string, options: WatchOptions) => {
    if (file === "-" && options.rules?.includes("-"))
      command.error("error: the match and the rules cannot both come from standard input");
    await watch(file, options);
  });
}

async function watch(file: string, options: WatchOptions): Promise<void> {
  const { host, port, speed = 1 } = options;
  const station = new Station({
    name: basename(nameOf(file)),
    rules: await loadRules(options),
    onDiagnostics: printDiagnostics,
    onFinal: printStandings,
  });
  const blame = (thrown: unknown): never => {
    throw locateError(fileError(thrown, "read", nameOf(file)), { file: nameOf(file) });
  };
  const source = await (options.pace ? rehearsal(file, speed, station) : live(file, station)).catch(blame);
  const site = await serve(await routesOf(station), host, port);

  const stopping = new AbortController();
  const stop = () => stopping.abort();
  const stopped = once(stopping.signal, "abort");
  process.once("SIGINT", stop).once("SIGTERM", stop);
  const frames = everyFrame((seconds) => station.refresh(seconds * speed));
  try {
    process.stdout.write(`Workbench  ${site.origin}/\nOverlay    ${site.origin}/overlay\n`);
    if (!isLoopback(host))
      printDiagnostics([
        warning("open-host", "Anyone who can reach this address sees the whole match, undelayed."),
      ]);
    process.stderr.write("Add the overlay to OBS as a browser source of 1920 by 1080. Ctrl-C stops.\n");
    await source(stopping.signal).catch(blame);
    await stopped;
  } finally {
    clearInterval(frames);
    site.close();
  }
  station.finish();
}

async function live(file: string, station: Station): Promise<Source> {
  const stats = file === "-" ? undefined : await stat(file).catch(() => undefined);
  if (file === "-" || stats?.isFIFO()) return (stop) => followPipe(file, nameOf(file), station, stop);
  if (stats && !stats.isFile())
    refuse(
      "cannot-read",
      `Cannot follow it: it is ${stats.isDirectory() ? "a folder" : "neither a file nor a pipe"}.`,
    );
  return (stop) => followFile(file, station, stop);
}

async function rehearsal(file: string, speed: number, station: Station): Promise<Source> {
  const match = readFinished(await readInput(file), nameOf(file));
  printDiagnostics(match.diagnostics);
  station.start(match.header);
  return (stop) => replay(match, speed, station, stop);
}

function everyFrame(draw: (elapsedSeconds: number) => void): NodeJS.Timeout {
  let last = performance.now();
  return setInterval(() => {
    const now = performance.now();
    draw((now - last) / 1000);
    last = now;
  }, FRAME_MILLISECONDS);
}

function printStandings({ match, standings }: Analysis): void {
  const rows = standings.final.map(({ rank, player, score }) => [rank, playerName(match, player), score]);
  process.stdout.write(`\nStandings ${whenOf(match, match.end)}\n${formatTable(rows)}`);
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError("It must be a whole number from 0 to 65535.");
}

function parseSpeed(text: string): number {
  if (Number(text) > 0 && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError("It must be a number above 0, such as 4 or 0.5.");
}

/** Node takes an empty host for every interface, which an unset shell variable must not ask for. */
function parseHost(text: string): string {
  if (text.trim() !== "") return text.replace(/^\[(.*)\]$/, "$1").toLowerCase();
  throw new InvalidArgumentError("It must be an address or a name of this machine.");
}
