import type { Command } from "commander";
import { print } from "../../../node/files.js";
import { loadPlugins } from "../../../node/plugin-files.js";
import { runApart } from "../../../serving/apart.js";
import { serve } from "../../../serving/serve.js";
import { examples } from "../../arguments.js";
import { loadRules, pluginOption, type RuleOptions, withRuleOptions } from "../../read-options.js";

const HELP = {
  rules: "a preset, or a JSON, INI or XML file, for every match that is started; may be repeated",
  set: "one setting, over --rules and under the rules of start; may be repeated",
};

export function addServeCommand(program: Command): void {
  const command = program
    .command("serve")
    .description("the live engine for a game in any language: JSON-RPC 2.0 on standard input and output")
    .addOption(pluginOption())
    .addHelpText(
      "after",
      examples("warscore serve", "warscore serve --rules league.json", "warscore serve < requests.jsonl"),
    );
  withRuleOptions(command, HELP).action(async (options: RuleOptions) => {
    if (options.rules?.includes("-"))
      command.error("error: the requests and the rules cannot both come from standard input");
    async function run(send: (line: string) => unknown): Promise<void> {
      const plugins = options.plugin && (await loadPlugins(options.plugin));
      await serve({ rules: await loadRules({ ...options, plugins }), plugins }, send);
    }
    await (options.plugin ? runApart(run) : run(print));
  });
}
