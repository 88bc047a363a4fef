import type { Command } from "commander";

export function addAnalyzeCommand(program: Command): void {
  void program;
}
