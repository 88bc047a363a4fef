import { expect, test } from "vitest";
import { analyze, compileRules, createAnalyzer, createMatch, resolveRules, restoreMatch } from "warscore";
import { createDirector } from "warscore/director";
import { createStandings } from "warscore/standings";
import { refusalOf } from "../testing/refusal.js";

const header = {
  warscore: 1,
  map: { width: 9, height: 9 },
  players: [{ id: "red", faction: "elves" }, { id: "blue" }],
};
const gold = (t, player, amount) => ({ t, type: "stats", player, values: { gold: amount } });
const events = [
  gold(1, "red", 5),
  gold(1, "blue", 8),
  { t: 2, type: "death", at: [4, 4], owner: "blue", killer: { player: "red" } },
];
const mine = {
  statistics: ["gold", "kills"],
  score: ({ gold, kills }, { faction }) => ({
    wealth: faction === "elves" ? 2 * gold : gold,
    war: 100 * kills,
  }),
};
const plugin = { name: "mine", models: { mine }, presets: { "my-game": { standings: { model: "mine" } } } };
const options = { plugins: [plugin] };
const MY_RULES = { extends: ["my-game"] };
const FINAL = [
  { player: "red", score: 110, parts: { wealth: 10, war: 100 } },
  { player: "blue", score: 8, parts: { wealth: 8, war: 0 } },
];
const withModel = (model) => ({ plugins: [{ ...plugin, models: { mine: { ...mine, ...model } } }] });

test.each([createMatch, createAnalyzer, createStandings])(
  "a plugin's model scores, chosen by its preset: %#",
  (create) => {
    const match = create(header, MY_RULES, options);
    for (const event of events) match.push(event);
    expect([match.standings(), match.diagnostics()]).toMatchObject([FINAL, []]);
  },
);

test("a header's game chooses a plugin's preset, and the model drives the lead", () => {
  const { standings } = analyze({ header: { ...header, game: "my-game" }, events }, [], options);
  expect(standings).toMatchObject({ final: FINAL, leadChanges: [{ t: 1, player: "red" }] });
});

test("a system alone passes over a preset's other sections", () => {
  const presets = { wide: { standings: { model: "mine" }, director: { camera: { viewport: [90, 60] } } } };
  expect(createDirector(header, { extends: ["wide"] }, { plugins: [{ presets }] }).camera().size).toEqual([
    90, 60,
  ]);
});

test("a plugin's preset may extend others, and keeps its name if a built-in one has it", () => {
  const presets = { idle: { extends: ["bfme"], battles: { minDeaths: 9 } }, loop: { extends: ["loop"] } };
  const resolve = (name) => resolveRules({ extends: [name] }, {}, { plugins: [{ presets }] }).rules;
  expect(resolve("idle")).toMatchObject({ battles: { minDeaths: 9 }, victoryCells: { cellSize: 450 } });
  expect(() => resolve("loop")).toThrow('The preset "loop" extends itself.');
});

test("a snapshot names its model, and is restored only with it", () => {
  const match = createMatch(header, MY_RULES, options);
  for (const event of events) match.push(event);
  const snapshot = JSON.parse(JSON.stringify(match.snapshot()));
  expect(restoreMatch(snapshot, options).standings()).toMatchObject(FINAL);
  expect(() => restoreMatch(snapshot)).toThrow(/standings.model is "mine".*Restore it with the plugins/s);
});

test("one match's plugins are not another's", () => {
  createMatch(header, MY_RULES, options);
  expect(() => createMatch(header, MY_RULES)).toThrow('There is no preset "my-game".');
});

test("a model that throws is reported by name, with what it threw", () => {
  const cause = new RangeError("too rich");
  const failing = withModel({
    score() {
      throw cause;
    },
  });
  expect(refusalOf(() => analyze({ header, events }, MY_RULES, failing)).diagnostics).toMatchObject([
    { code: "plugin-failed", message: 'The model "mine" of plugin "mine" failed: too rich' },
  ]);
  expect(refusalOf(() => createMatch(header, MY_RULES, failing).standings()).cause).toBe(cause);
});

test.each([5, null, Promise.resolve({})])("a model that gives %s in place of parts is reported", (given) => {
  expect(() => analyze({ header, events }, MY_RULES, withModel({ score: () => given }))).toThrow(
    "it must return named parts",
  );
});

test("a part that is no number counts as 0, and a statistic that never comes is warned of", () => {
  const warningsOf = (model) =>
    analyze({ header, events }, MY_RULES, withModel(model)).diagnostics.map(({ message }) => message);
  expect(warningsOf({ score: ({ gold, kills }) => ({ rate: gold / kills }) })).toEqual([
    'The model "mine" of plugin "mine" gave Infinity for the part "rate", which counts as 0.',
  ]);
  expect(warningsOf({ statistics: ["gol", "kills"] })).toEqual([
    'The score reads "gol", which no event gave, so it counts as 0. Did you mean "gold"?',
  ]);
});

test.each([
  [plugin, "plugins is an object; it must be a list."],
  [[undefined], "plugins[0] is undefined; it must be { formats, models, presets }."],
  [[{}, { model: {} }], 'In plugins[1], "model" is not a part of a plugin. Did you mean "models"?'],
  [[{ name: "x", formats: [{}] }], 'In plugin "x", formats[0] needs the functions recognises and read.'],
  [
    [{ models: { a: () => 1 } }],
    'In plugins[0], the model "a" needs a list of statistics and the function score.',
  ],
  [[{ presets: { default: {} } }], 'In plugins[0], no preset may be called "default".'],
])("a bad plugin is refused: %#", (plugins, message) => {
  expect(() => createMatch(header, [], { plugins })).toThrow(message);
});

test("compiled rules give each match what its own header asks for, and keep their plugins", () => {
  const layer = { battles: { minDeaths: 1 } };
  const compiled = compileRules(layer, options);
  layer.battles.minDeaths = 50;
  const rulesOf = (more) => createMatch({ ...header, ...more }, compiled).snapshot().rules;
  expect(rulesOf({ game: "sc2" }).battles).toMatchObject({ minDeaths: 1, minValue: 500 });
  expect(rulesOf({}).battles).toMatchObject({ minValue: null, linkPlots: null });
  expect(rulesOf({ clock: "turns" }).victoryCells.threshold).toBe(3);
  expect(rulesOf({ rules: { battles: { minValue: 7 } } }).battles.minValue).toBe(7);
  expect(analyze({ header: { ...header, game: "my-game" }, events }, compiled).standings.final).toMatchObject(
    FINAL,
  );
});

test("rules that suit no game are refused when they are compiled", () => {
  expect(() => compileRules({ battles: { minDeath: 1 } })).toThrow('Did you mean "minDeaths"?');
  // Only Civ4's catalogue gives this entry its strength.
  const label = { director: { catalogue: { civ4: { wonder: { label: "A wonder" } } } } };
  expect(createMatch({ ...header, game: "civ4" }, compileRules(label)).camera().mode).toBe("park");
});

test("compiled rules do not pass over a plugin that they lack", () => {
  expect(() => createMatch(header, compileRules(), options)).toThrow("Give it to compileRules.");
  expect(createMatch(header, compileRules(MY_RULES, options), options).standings()).toHaveLength(2);
});

test("a plugin's model and a built-in one of its name do not restore each other's snapshots", () => {
  const shadowing = { plugins: [{ models: { civ4: mine } }] };
  const rules = { standings: { model: "civ4" } };
  const ofPlugin = createMatch(header, rules, shadowing).snapshot();
  expect(restoreMatch(ofPlugin, shadowing).standings()[0].parts).toEqual({ wealth: 0, war: 0 });
  expect(() => restoreMatch(ofPlugin)).toThrow("another model of that name");
  expect(() => restoreMatch(createMatch(header, rules).snapshot(), shadowing)).toThrow(
    "another model of that name",
  );
});
