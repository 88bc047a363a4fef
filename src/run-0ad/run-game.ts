// Runs the game as a child that never outlives the command.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { refuse } from "../model/diagnostics.js";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** The user has stopped the command. It is thrown so that everything is cleared away before the signal takes effect. */
export class Interrupted extends Error {
  readonly signal: NodeJS.Signals;

  constructor(signal: NodeJS.Signals) {
    super(signal);
    this.signal = signal;
  }
}

export interface RunOptions {
  /** Aborting it ends the game. */
  readonly stop?: AbortSignal;
  readonly onLine?: (line: string) => void;
  readonly cwd: string;
}

export interface Exit {
  /** How it ended, if not well: "exit code 1", "SIGSEGV". */
  readonly failure: string | undefined;
  /** The first of the game's complaints, which is the likeliest cause of the rest. */
  readonly complaint: string | undefined;
}

export function refuseRoot(): void {
  if (process.geteuid?.() === 0)
    refuse("root", "0 A.D. refuses to run as root. Run this as an ordinary user, without sudo.");
}

export async function runGame(program: string, args: readonly string[], options: RunOptions): Promise<Exit> {
  const { stop, onLine, cwd } = options;
  // In a group of its own, so that a launcher's children and a crash dialog end with it.
  const inGroup = process.platform !== "win32";
  const child = spawn(program, args, { cwd, detached: inGroup, stdio: ["ignore", "pipe", "pipe"] });
  const kill = () => {
    try {
      if (child.pid !== undefined && inGroup) process.kill(-child.pid, "SIGKILL");
      else child.kill();
    } catch {
      // They have all ended.
    }
  };
  let interruption: NodeJS.Signals | undefined;
  const interrupt = (signal: NodeJS.Signals) => {
    interruption = signal;
    kill();
  };
  let complaint: string | undefined;
  for (const input of [child.stdout, child.stderr])
    createInterface({ input }).on("line", (line) => {
      if (/^ERROR|Assertion failed|error while loading/.test(line)) complaint ??= line.slice(0, 300);
      onLine?.(line);
    });

  for (const signal of SIGNALS) process.on(signal, interrupt);
  process.on("exit", kill);
  stop?.addEventListener("abort", kill);
  child.on("exit", kill);
  const ended = await new Promise<Error | string | undefined>((resolve) => {
    child.on("error", resolve);
    child.on("close", (code, signal) => resolve(signal ?? (code ? `exit code ${code}` : undefined)));
  });
  for (const signal of SIGNALS) process.off(signal, interrupt);
  process.off("exit", kill);

  if (interruption) throw new Interrupted(interruption);
  if (ended instanceof Error) refuse("no-game", `It cannot be started: ${ended.message}.`, { file: program });
  return { failure: ended, complaint };
}

/** The end of a sentence about a run that went wrong. */
export function detailsOf({ failure, complaint }: Exit): string {
  return `${failure ? ` (${failure})` : ""}.${complaint ? ` It said: ${complaint}` : ""}`;
}
