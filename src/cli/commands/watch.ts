import type { Command } from "commander";

export function addWatchCommand(program: Command): void {
  void program;
}
