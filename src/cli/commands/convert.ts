import type { Command } from "commander";

export function addConvertCommand(program: Command): void {
  void program;
}
