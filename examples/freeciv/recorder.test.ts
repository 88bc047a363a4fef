// Runs the recorder against a stand-in for the server, whose settings and signals are as 3.0.6, 3.1.4 and 3.2.6 give them.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { analyze } from "warscore";
import { readMatch } from "warscore/formats";
import { LuaFactory } from "wasmoon";

const SERVER = `
local function always(value) return function() return value end end
local function each(items) local index = 0 return function() index = index + 1 return items[index] end end
function named(name, fields) fields = fields or {} fields.rule_name = always(name) return fields end

players, tiles = {}, {}
for id, nation in ipairs({ "Roman", "Greek" }) do
  players[id] = {
    id = id - 1, name = nation, nation = named(nation, { id = id }), is_alive = true,
    shares_research = function(one, other) return one == other end,
    cities_iterate = function(player) return each(cities_of(player)) end, units_iterate = function() return each({}) end,
    num_cities = always(1), num_units = always(9), gold = always(0), culture = always(0),
    civilization_score = always(0),
  }
end
for id = 1, 4 do
  tiles[id] = {
    id = id - 1, nat_x = (id - 1) % 2, nat_y = (id - 1) // 2, terrain = named("Hills", { class_name = always("Land") }),
    city = always(nil), has_extra = always(false), units_iterate = function() return each({}) end,
  }
end
function unit(id, kind, owner, tile)
  local utype = named(kind, { id = id, build_cost = 10, has_flag = always(false) })
  return { id = id, utype = utype, owner = players[owner], tile = tiles[tile] }
end


cities = {}
function city(id, owner, tile)
  local is_capital = function(self) return self.palace or false end
  cities[id] = { id = id, name = "City " .. id, size = 1, owner = players[owner], tile = tiles[tile], is_capital = is_capital }
  return cities[id]
end
function cities_of(player)
  local own = {}
  for _, one in ipairs(cities) do own[#own + 1] = one.owner == player and one or nil end
  return own
end

function players_iterate() return each(players) end
function whole_map_iterate() return each(tiles) end
find = { tech_type = always(nil), building_type = always(nil), player = function(id) return players[id + 1] end }
game = { current_turn = always(1), rulesetdir = always("civ2civ3") }
server = { started = always(false), setting = { get = function(name) return settings[name] end } }
log = { error = function(format, ...) print(format:format(...)) end }
local callbacks = {}
signal = { connect = function(name, callback) callbacks[name] = callback end }
function fire(name, ...) if callbacks[name] then _G[callbacks[name]](...) end end
`;

async function record(version, settings, play = "") {
  const lua = await new LuaFactory().createEngine();
  const lines = [];
  lua.global.set("print", (line) => void lines.push(line.trim()));
  lua.global.set("fc_version", () => `Freeciv version ${version}`);
  await lua.doString(`settings = { xsize = "2", ysize = "2", endturn = "100", ${settings} } ${SERVER}`);
  await lua.doString(readFileSync(new URL("recorder.lua", import.meta.url), "utf8"));
  await lua.doString(`fire("turn_begin", 1) ${play} fire("pulse")`);
  const printed = [...lines];
  lua.global.close();
  const { header, events } = readMatch(
    Buffer.from(printed.filter((line) => line.startsWith('{"')).join("\n")),
  );
  return { header, events: [...events], console: printed.filter((line) => !line.startsWith('{"')) };
}

test.each([
  ["3.0.6", 'topology = "WRAPX|ISO|HEX"'],
  ["3.2.6", 'topology = "ISO|HEX", wrap = "WRAPX"'],
])("%s gives the map's wrapping, without a warning", async (version, settings) => {
  const { header, console } = await record(version, settings);
  expect(header).toMatchObject({ title: "Freeciv, civ2civ3 rules", map: { grid: "iso-hex", wrapX: true } });
  expect([Boolean(header.map.wrapY), console]).toEqual([false, []]);
});

test.each(["3.3.0", "3.2.90-dev", "2.6.6"])(
  "version %s is warned of, on the console and in the log",
  async (version) => {
    const { header, console } = await record(version, 'topology = ""');
    for (const text of [header.title, console[0]])
      expect(text).toContain(`does not know version ${version.split("-")[0]}`);
  },
);

test("the score is the game's own, though the recorder has counted less", async () => {
  const play = "players[2].civilization_score = function() return 40 end";
  const { header, events } = await record("3.0.6", 'topology = ""', play);
  expect(analyze({ header, events }).standings.final[0]).toMatchObject({ player: "1", score: 40 });
});

const missile = 'unit(1, "Nuclear", 1, 1)';
const onCity = `fire("action_started_unit_city", named("Nuke City"), ${missile}, { tile = tiles[4], owner = players[2] })`;
const isNuke = ({ moment }) => moment === "nuke";

test.each([
  ["Nuke City", onCity],
  ["Nuke Units", `fire("action_started_unit_units", named("Nuke Units"), ${missile}, tiles[4])`],
  ["Explode Nuclear", `fire("action_started_unit_tile", named("Explode Nuclear"), ${missile}, tiles[4])`],
])("%s is one blast, and its dead are the attacker's kills", async (_, attack) => {
  // The server crashes if these arguments are read.
  const blast = 'fire("nuke_exploded") fire("unit_lost", unit(2, "Warriors", 2, 4), players[2], "nuke")';
  const { events } = await record("3.1.4", 'topology = ""', `${attack} ${blast}`);
  expect(events.filter(isNuke)).toMatchObject([{ at: [1, 1], player: "0" }]);
  expect(events.at(-1)).toMatchObject({
    type: "death",
    owner: "1",
    cause: "bombard",
    killer: { player: "0" },
  });
});

test("a missile that is shot down is no blast", async () => {
  const { events } = await record(
    "3.1.4",
    'topology = ""',
    `${onCity} fire("unit_lost", ${missile}, players[1], "sdi")`,
  );
  expect(events.filter(isNuke)).toEqual([]);
  expect(events.at(-1)).toMatchObject({ type: "death", owner: "0", cause: "intercept" });
});

const ofType = (events, wanted) => events.filter(({ type }) => type === wanted);
const founded = 'fire("city_built", city(1, 1, 1))';

test("where tiles tell their owners, each turn has the plots that changed hands", async () => {
  const play = `tiles[1].owner, tiles[2].owner, tiles[3].owner = players[1], players[1], players[2] ${founded}
    fire("turn_begin", 2) fire("turn_begin", 3)
    tiles[2].owner, tiles[3].owner = players[2], nil fire("turn_begin", 4)`;
  const { header, events } = await record("3.2.6", 'topology = ""', play);
  expect(ofType(events, "territory").map(({ t, player, indices }) => [t, player, [...indices]])).toEqual([
    [2, "0", [0, 1]],
    [2, "1", [2]],
    [4, "1", [1]],
    [4, null, [2]],
  ]);
  expect(analyze({ header, events }).territory.source).toBe("recorded");
});

test("where they do not, the map is not searched, and the borders are modelled", async () => {
  const play = `${founded} whole_map_iterate = nil fire("turn_begin", 2)`;
  const { header, events } = await record("3.0.6", 'topology = ""', play);
  expect(ofType(events, "territory")).toEqual([]);
  expect(analyze({ header, events }).territory.source).toBe("modelled");
});

test.each([
  ["an attacker's", "2", "0", "defender", 2],
  ["a stack's, if they all have one", "0", "1, 1", "attacker", 1],
  ["unknown, for a mixed stack", "0", "1, 3, 3", "attacker", undefined],
  ["unknown, before 3.2", "nil", "false", "defender", undefined],
])("a killer's experience is its veteran level: %s", async (_, attacker, defenders, loser, experience) => {
  const play = `local attacker, stack = unit(1, "Legion", 1, 1), {}
    attacker.veteran = ${attacker}
    for i, level in ipairs({ ${defenders} }) do stack[i] = unit(1 + i, "Phalanx", 2, 2) stack[i].veteran = level or nil end
    local defender = stack[1]
    tiles[2].units_iterate = function() return function() return table.remove(stack) end end
    fire("action_started_unit_units", named("Attack"), attacker, tiles[2])
    fire("unit_lost", ${loser}, ${loser}.owner, "killed")`;
  const { events } = await record("3.2.6", 'topology = ""', play);
  expect(ofType(events, "death").map(({ killer }) => killer.experience)).toEqual([experience]);
});

const transfer = (reason) =>
  `cities[1].owner = players[2] fire("city_transferred", cities[1], players[1], players[2], "${reason}")`;
const destroy = (by) => `fire("city_destroyed", table.remove(cities), players[1], ${by})`;

test.each([
  [transfer("conquest"), "captured", "1"],
  [transfer("incited"), "captured", "1"],
  [transfer("trade"), "ceded", undefined],
  [transfer("civil_war"), "ceded", undefined],
  [destroy("players[2]"), "razed", "1"],
  [destroy("players[1]"), "abandoned", undefined],
  [destroy("nil"), "abandoned", undefined],
])("after %s a last city is %s, and its player is eliminated by %s", async (loss, change, by) => {
  const play = `${founded} ${loss} fire("unit_lost", unit(1, "Workers", 1, 1), players[1], "city_lost")
    players[1].is_alive = false fire("turn_begin", 2)`;
  const { events } = await record("3.0.6", 'topology = ""', play);
  expect(ofType(events, "city").map((event) => event.change)).toEqual(["founded", change]);
  expect(ofType(events, "player").map((event) => [event.change, event.by])).toEqual([["eliminated", by]]);
});

test.each([
  ["3.0.6", ""],
  [
    "3.2.6",
    "for _, one in ipairs(cities) do one.is_primary_capital, one.is_capital = one.is_capital, print end",
  ],
])("on %s the capital follows the palace", async (version, more) => {
  const play = `city(1, 1, 1).palace = true city(2, 1, 2) ${more} fire("turn_begin", 2) fire("turn_begin", 3)
    cities[1].palace, cities[2].palace = false, true fire("turn_begin", 4)`;
  const { events } = await record(version, 'topology = ""', play);
  expect(ofType(events, "city").map(({ t, city, capital }) => [t, city, capital])).toEqual([
    [2, "1", true],
    [2, "2", undefined],
    [4, "1", false],
    [4, "2", true],
  ]);
});
