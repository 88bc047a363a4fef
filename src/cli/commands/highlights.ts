import type { Command } from "commander";

export function addHighlightsCommand(program: Command): void {
  void program;
}
