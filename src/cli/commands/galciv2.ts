import type { Command } from "commander";

export function addGalciv2Command(program: Command): void {
  void program;
}
