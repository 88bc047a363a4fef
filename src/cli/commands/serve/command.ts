import type { Command } from "commander";
import { printInTurn } from "../../../node/files.js";
import { loadPlugins } from "../../../node/plugin-files.js";
import { runApart } from "../../../serving/apart.js";
import { serve } from "../../../serving/serve.js";
import { examples } from "../../arguments.js";
import { loadRules, pluginOption, type RuleOptions, withRuleOptions } from "../../read-options.js";

export function addServeCommand(program: Command): void {
  const command = program
    .command("serve")
    .description("the live engine for a game in any language: JSON-RPC 2.0 on standard input and output")
    .addOption(pluginOption())
    .addHelpText(
      "after",
      examples("warscore serve", "warscore serve --rules league.json", "warscore serve < requests.jsonl"),
    );
  withRuleOptions(command).action(async (options: RuleOptions) => {
    if (options.rules?.includes("-"))
      command.error("error: the requests and the rules cannot both come from standard input");
    async function run(send: (line: string) => Promise<unknown>): Promise<void> {
      const plugins = options.plugin && (await loadPlugins(options.plugin));
      await serve({ rules: await loadRules({ ...options, plugins }), plugins }, send);
    }
    await (options.plugin ? runApart(run) : run(printInTurn));
  });
}
