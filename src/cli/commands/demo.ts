import type { Command } from "commander";

export function addDemoCommand(program: Command): void {
  void program;
}
