import type { Command } from "commander";

export function addCiv4Command(program: Command): void {
  void program;
}
