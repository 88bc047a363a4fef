import type { Command } from "commander";

export function addRulesCommand(program: Command): void {
  void program;
}
