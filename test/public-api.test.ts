// Whatever is public stays. These reports make any change to it show in review: update them with `npm test -- -u`.
import { readFileSync } from "node:fs";
import ts from "typescript";
import { expect, test } from "vitest";
import { IMPORT_PATHS } from "../bench/sizes.js";
import { warscore } from "../src/testing/cli.js";

const { exports: paths } = JSON.parse(readFileSync("package.json", "utf8"));
const ENTRIES = Object.entries(paths)
  .filter(([path]) => IMPORT_PATHS.includes(`warscore${path.slice(1)}`))
  .map(([path, target]) => [
    `warscore${path.slice(1)}`,
    target.replace("./dist", "src").replace(/js$/, "ts"),
  ]);

/** These are worked out from the lists of systems and games, so what they come to is reported in place of how. */
const DERIVED = ["Analysis", "Match", "PresetName", "ResolvedRules", "Sections", "StandingsRules"];

/** The exports of each import path, then the members of every type of ours that they lead to. */
function libraryReport() {
  const { options } = ts.getParsedCommandLineOfConfigFile(
    "tsconfig.json",
    {},
    { ...ts.sys, onUnRecoverableConfigFileDiagnostic: () => undefined },
  );
  const program = ts.createProgram(
    ENTRIES.map(([, file]) => file),
    options,
  );
  const checker = program.getTypeChecker();
  const printer = ts.createPrinter({ removeComments: true });
  const resolve = (symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const isOurs = (node) => !node.getSourceFile().fileName.includes("node_modules");
  const declared = new Map();

  function follow(node) {
    const name =
      node.typeName ??
      node.exprName ??
      (ts.isExpressionWithTypeArguments(node) ? node.expression : undefined);
    const symbol = name && checker.getSymbolAtLocation(name);
    // A schema's settings are reported by the rules reference.
    if (
      symbol &&
      !(node.exprName && ts.isTypeReferenceNode(node.parent) && /^z\./.test(node.parent.getText()))
    )
      describe(resolve(symbol));
    if (!ts.isBlock(node)) ts.forEachChild(node, follow);
  }
  function describeDerived(symbol) {
    if (declared.has(symbol)) return;
    const type = checker.getDeclaredTypeOfSymbol(symbol);
    const members = type.isUnion() ? [] : type.getProperties();
    const names = type.isUnion() ? type.types.map(({ value }) => value) : members.map(({ name }) => name);
    declared.set(symbol, [symbol.name, `${symbol.name}: ${names.sort().join(", ")}`]);
    for (const { parent } of members.flatMap(({ declarations = [] }) => declarations))
      if (ts.isInterfaceDeclaration(parent)) describe(checker.getSymbolAtLocation(parent.name));
  }
  function describe(symbol) {
    if (DERIVED.includes(symbol.name)) return describeDerived(symbol);
    const isType = (node) => ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node);
    const all = (symbol.declarations ?? []).filter(
      (node) => isOurs(node) && !ts.isTypeParameterDeclaration(node),
    );
    for (const node of all.some(isType) ? all.filter(isType) : all) {
      if (declared.has(node)) continue;
      const value = () =>
        checker.typeToString(checker.getTypeOfSymbol(symbol), undefined, ts.TypeFormatFlags.NoTruncation);
      const text = isType(node)
        ? printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()).replace(/^export /, "")
        : `${symbol.name}: ${value()}`;
      declared.set(node, [symbol.name, text]);
      follow(node);
    }
  }

  const lists = ENTRIES.map(([name, file]) => {
    const symbols = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
    for (const symbol of symbols) describe(resolve(symbol));
    return `# ${name}\n${symbols
      .map((symbol) => symbol.name)
      .sort()
      .join("\n")}\n`;
  });
  const declarations = [...declared.values()]
    .map((pair) => pair.join("\0"))
    .sort()
    .map((entry) => entry.split("\0")[1]);
  return `${lists.join("\n")}\n# Declarations\n${declarations.join("\n")}\n`;
}

/** Each command with its arguments and flags. */
function commandReport(words = []) {
  const help = warscore([...words, "--help"]).stdout;
  const section = (title) => help.split(`\n${title}:\n`)[1]?.split("\n\n")[0] ?? "";
  const flags = section("Options").match(/^ {2}-\S.*?(?= {2}|$)/gm);
  const commands = (section("Commands").match(/^ {2}[a-z\d]+/gm) ?? [])
    .map((name) => name.trim())
    .filter((name) => name !== "help");
  return [help.split("\n")[0], ...flags, "", ...commands.map((name) => commandReport([...words, name]))].join(
    "\n",
  );
}

test("the library's API is as reported", async () => {
  await expect(libraryReport()).toMatchFileSnapshot("fixtures/library-api.txt");
});

test("the command line is as reported", async () => {
  await expect(commandReport()).toMatchFileSnapshot("fixtures/command-line.txt");
});
