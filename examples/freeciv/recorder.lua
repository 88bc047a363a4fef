-- Makes a Freeciv 3.0 to 3.2 server print a warscore match log. docs/freeciv-recorder.md is the manual.
--
--   lua file recorder.lua                                                 (in the settings file, before `start`)
--   freeciv-server --read game.serv | grep -a --line-buffered '^{"' > game.jsonl
--
-- It is one file because the server's Lua cannot load another. It only reads the game: it draws no random number,
-- and no callback returns a value, which would stop the ruleset's own.

if warscore_on_turn_begin then return end

local TURNS_PER_SECOND = "0.25"
-- A turn's length is unknown until it is over, so its nth happening is put at n / (n + this) of the way through.
local HAPPENINGS_AT_HALF_TURN = 8
-- Lua is not called again once the final scores are worked out, so a smaller lead at the turn limit names no winner.
local SAFE_LEAD_POINTS, SAFE_LEAD_PERCENT = 3, 1

local function set(...)
  local members = {}
  for _, member in ipairs({ ... }) do members[member] = true end
  return members
end

local KNOWN_VERSIONS = set("3.0", "3.1", "3.2")
local BARBARIANS = set("Barbarian", "Pirate", "Animal Kingdom")
local FORTS = { "Fort", "Fortress" }
local ROADS = set("Road", "Railroad", "Maglev")
local IMPROVEMENTS = {
  "Irrigation", "Farmland", "Mine", "Oil Well", "Oil Platform", "Fort", "Fortress", "Airstrip", "Airbase",
  "Road", "Railroad", "Maglev",
}
local TERRAIN = {
  ["Deep Ocean"] = { "~", "ocean" }, Ocean = { "-", "coast" }, Lake = { "+", "lake" }, Glacier = { "a", "snow" },
  Desert = { "d", "desert" }, Forest = { "f", "forest" }, Grassland = { "g", "grass" }, Hills = { "h", "hills" },
  Jungle = { "j", "jungle" }, Mountains = { "m", "mountains" }, Plains = { "p", "plains" },
  Swamp = { "s", "swamp" }, Tundra = { "t", "tundra" },
}
local OTHER_WATER, OTHER_LAND = TERRAIN.Ocean, { ".", "land" }

-- The game's reasons for a loss that another player caused, each with the log's cause.
local CAUSES = {
  killed = "combat", transport_lost = "combat", executed = "combat", nuke = "bombard", sdi = "intercept",
  caught = "intercept", eliminated = "intercept", bribed = "capture", captured = "capture",
}
-- There is a signal `nuke_exploded`, but reading its arguments crashes the server (3.1.4 and 3.2.6).
-- So blasts are known by their actions, and a spy's suitcase bomb gets no `nuke` moment.
local NUKES = set("Explode Nuclear", "Nuke City", "Nuke Units")
-- A unit that was used up or dismissed did not die.
local NOT_DEATHS = set("used", "disbanded", "retired", "sold", "editor", "missile", "detonated", "player_died")
-- These follow from another loss, so they do not say who dealt a player its last blow.
local AFTER_EFFECTS = set("city_lost", "player_died")
-- Any other transfer of a city is by treaty, by civil war, or on its owner's death.
local SEIZURES = set("conquest", "incited")

---------------------------------------------------------------------------------------------------------------------
-- What outlasts a reload. The server writes global numbers into its saves, though not this script.

local function recall(key) return math.tointeger(_G["warscore_" .. key] or 0) end
local function remember(key, number) _G["warscore_" .. key] = number end
local function count(key) remember(key, recall(key) + 1) end

---------------------------------------------------------------------------------------------------------------------
-- JSON. The game hands over whole numbers as floats.

local function whole(number) return string.format("%d", number) end

local function text(value)
  if not utf8.len(value) then value = value:gsub("[\128-\255]", "?") end
  return '"' .. value:gsub('[\0-\31"\\]', function(char) return string.format("\\u%04x", char:byte()) end) .. '"'
end

local function list(items) return "[" .. table.concat(items, ",") .. "]" end

-- Takes keys and JSON values in turn, and leaves out a value that is nil or false.
local function object(...)
  local given, fields = table.pack(...), {}
  for i = 1, given.n, 2 do
    if given[i + 1] then fields[#fields + 1] = '"' .. given[i] .. '":' .. tostring(given[i + 1]) end
  end
  return "{" .. table.concat(fields, ",") .. "}"
end

local function place(tile) return list({ whole(tile.nat_x), whole(tile.nat_y) }) end

local function sorted_keys(map)
  local keys = {}
  for key in pairs(map) do keys[#keys + 1] = key end
  table.sort(keys)
  return keys
end

---------------------------------------------------------------------------------------------------------------------
-- The log and its clock

local opened, ended = false, false

local function now()
  local step = recall("step")
  local thousandths = 1000 * step // (step + HAPPENINGS_AT_HALF_TURN)
  return whole(recall("turn")) .. string.format(".%03d", thousandths):gsub("%.?0*$", "")
end

-- The line break puts the record at the start of a line, whatever prompt the server has left open.
local function write(line) print("\n" .. line) end

local function emit(type, ...)
  write(object("t", now(), "type", text(type), ...))
  count("lines")
end

---------------------------------------------------------------------------------------------------------------------
-- Players. An id is the game's slot, with "#2" added for a second nation in it, as in a scorelog.

local seats = {}

local function team_of(player)
  local first, size = nil, 0
  for other in players_iterate() do
    if player:shares_research(other) then first, size = first or other, size + 1 end
  end
  return size > 1 and "team " .. whole(first.id) or nil
end

local function details_of(seat)
  return "name", text(seat.name), "faction", text(seat.nation), "team", seat.team and text(seat.team),
    "role", seat.barbarian and '"barbarian"'
end

-- Barbarians die out and return every few turns under a new leader, which the log tells as a change of name.
local function eliminate(seat, by)
  if seat.barbarian or not seat.alive then return end
  seat.alive = false
  emit("player", "change", '"eliminated"', "player", seat.id, "by", by and by ~= seat and by.id)
end

local function seat_of(player)
  local slot, nation = whole(player.id), player.nation:rule_name()
  local seat = seats[slot]
  if seat and seat.nation == nation then
    if seat.name ~= player.name then
      seat.name = player.name
      emit("player", "change", '"renamed"', "player", seat.id, "name", text(seat.name))
    end
    return seat
  end
  if seat then eliminate(seat) end
  if recall("nation_" .. slot) ~= player.nation.id + 1 then count("uses_" .. slot) end
  remember("nation_" .. slot, player.nation.id + 1)
  local use = recall("uses_" .. slot)
  seat = {
    id = text(use == 1 and slot or slot .. "#" .. use), key = slot .. "_" .. use, name = player.name,
    nation = nation, team = team_of(player), barbarian = BARBARIANS[nation], alive = true, stated = {},
  }
  seats[slot] = seat
  if opened then emit("player", "change", '"joined"', "player", seat.id, details_of(seat)) end
  return seat
end

local function review_players()
  local present = {}
  for player in players_iterate() do
    local seat = seat_of(player)
    present[seat], seat.doomed = true, false
    if not player.is_alive then
      eliminate(seat, seat.last_foe)
    elseif not seat.alive then
      seat.alive = true
      emit("player", "change", '"joined"', "player", seat.id, details_of(seat))
    end
    seat.last_foe = nil
  end
  for _, slot in ipairs(sorted_keys(seats)) do
    if not present[seats[slot]] then eliminate(seats[slot]) end
  end
end

-- Treaties cannot be read. But only allies share a tile, and only enemies fight.
local function relate(one, other, allied)
  if one == other or (allied and one.team and one.team == other.team) then return end
  if other.key < one.key then one, other = other, one end
  local key = "allied_" .. one.key .. "_" .. other.key
  if (recall(key) == 1) == allied then return end
  remember(key, allied and 1 or nil)
  emit("relation", "players", list({ one.id, other.id }), "relation", allied and '"allied"' or '"war"')
end

---------------------------------------------------------------------------------------------------------------------
-- Statistics, under the scorelog's names

local function each_of(lookup)
  local index = -1
  return function()
    index = index + 1
    return lookup(index)
  end
end

local function statistics_of(player)
  local key = seat_of(player).key
  local pop, techs, wonders, munits = 0, 0, 0, 0
  for city in player:cities_iterate() do pop = pop + city.size end
  for unit in player:units_iterate() do
    if not unit.utype:has_flag("NonMil") then munits = munits + 1 end
  end
  for tech in each_of(find.tech_type) do
    -- The first "technology" is None, which everyone knows.
    if tech.id > 0 and player:knows_tech(tech) then techs = techs + 1 end
  end
  for building in each_of(find.building_type) do
    if building:is_great_wonder() and player:has_wonder(building) then wonders = wonders + 1 end
  end
  techs = techs + recall("future_" .. key) * 5 // 2
  return {
    pop = pop, techs = techs, wonders = wonders, munits = munits, cities = player:num_cities(),
    gold = player:gold(), culture = player:culture(),
    unitsbuilt = recall("built_" .. key), unitskilled = recall("killed_" .. key),
    population = pop, tech = techs, military = munits,
  }
end

local function points_of(values)
  return values.pop + 2 * values.techs + 5 * values.wonders
    + values.unitsbuilt // 10 + values.unitskilled // 3 + values.culture // 50
end

-- The last reading of each player's statistics.
local readings = {}

local function read_statistics()
  readings = {}
  for player in players_iterate() do
    local seat = seat_of(player)
    if player.is_alive and not seat.barbarian then
      readings[#readings + 1] = { slot = player.id, seat = seat, values = statistics_of(player) }
    end
  end
end

-- Reads again whoever a signal's arguments belong to.
local function reread_statistics(...)
  local arguments = table.pack(...)
  for i = 1, arguments.n do
    local kind = tolua.type(arguments[i])
    local player = kind == "Player" and arguments[i] or (kind == "City" or kind == "Unit") and arguments[i].owner
    for _, reading in ipairs(readings) do
      if player and reading.slot == player.id then reading.values = statistics_of(player) end
    end
  end
end

local function write_statistics()
  for _, reading in ipairs(readings) do
    local stated, changed = reading.seat.stated, {}
    for _, name in ipairs(sorted_keys(reading.values)) do
      local value = reading.values[name]
      if stated[name] ~= value then changed[#changed + 1] = text(name) .. ":" .. whole(value) end
      stated[name] = value
    end
    if #changed > 0 then
      emit("stats", "player", reading.seat.id, "values", "{" .. table.concat(changed, ",") .. "}")
    end
  end
end

-- The game works its scores out just after `turn_begin`, so they are read at the first signal that follows.
local scores_due = false

local function add_scores()
  if not scores_due then return end
  scores_due = false
  for _, reading in ipairs(readings) do
    local player = find.player(reading.slot)
    local score = player and player:civilization_score()
    reading.values.score = score
    -- What the game counts and these statistics miss, such as the kills from before the recorder was loaded.
    reading.values.otherPoints = score and score - points_of(reading.values)
  end
  write_statistics()
end

---------------------------------------------------------------------------------------------------------------------
-- Cities

local cities = {}
-- From 3.2, a tile tells its owner. A city's tile always has one, so it shows whether this server's do.
local tiles_tell_owners = false

local function write_city(change, id, known, capital)
  emit("city", "change", text(change), "city", text(id), "at", known.at, "player", known.seat.id,
    "name", text(known.name), "population", whole(known.size), "capital", capital)
end

-- From 3.1, a player may have lesser capitals too.
local function is_capital(city) return (city.is_primary_capital or city.is_capital)(city) end

local function state_city(change, city)
  local id = whole(city.id)
  local stays = change == "founded" or change == "grown"
  local was, capital = cities[id] and cities[id].capital or false, stays and is_capital(city)
  cities[id] =
    { at = place(city.tile), seat = seat_of(city.owner), name = city.name, size = city.size, capital = capital }
  tiles_tell_owners = tiles_tell_owners or city.tile.owner ~= nil
  write_city(change, id, cities[id], stays and capital ~= was and tostring(capital))
end

local function remove_city(change, id)
  if cities[id] then write_city(change, id, cities[id]) end
  cities[id] = nil
end

-- Nothing signals a player's death, which may end the game before another turn shows it.
local function note_doom(player, units_leaving)
  local seat = seat_of(player)
  seat.doomed = player:num_units() <= units_leaving
  if not seat.doomed then return end
  for _, known in pairs(cities) do seat.doomed = seat.doomed and known.seat ~= seat end
end

-- Sizes are stated once a turn. This also catches what an editor or a ruleset's script did without a signal.
local function review_cities(change_if_new)
  local standing = {}
  for player in players_iterate() do
    for city in player:cities_iterate() do
      local known = cities[whole(city.id)]
      standing[whole(city.id)] = true
      if not known then
        state_city(change_if_new, city)
      elseif known.seat ~= seat_of(player) then
        state_city("captured", city)
      elseif known.size ~= city.size or known.name ~= city.name or known.capital ~= is_capital(city) then
        state_city("grown", city)
      end
    end
  end
  for _, id in ipairs(sorted_keys(cities)) do
    if not standing[id] then remove_city(cities[id].seat.alive and "razed" or "abandoned", id) end
  end
end

---------------------------------------------------------------------------------------------------------------------
-- Borders. No signal tells when they move.

-- By tile, the JSON of its owner's id.
local owners = {}
-- After a reload, the earlier log may have given any tile to anyone.
local first_owner = recall("lines") == 0 and "null" or nil

local function review_borders()
  if not tiles_tell_owners then return end
  local ids, gains = {}, {}
  for player in players_iterate() do ids[player.id] = seat_of(player).id end
  for tile in whole_map_iterate() do
    local index, player = tile.id, tile.owner
    local owner = player and ids[player.id] or "null"
    if owner ~= (owners[index] or first_owner) then
      owners[index], gains[owner] = owner, gains[owner] or {}
      table.insert(gains[owner], whole(index))
    end
  end
  for _, owner in ipairs(sorted_keys(gains)) do emit("territory", "player", owner, "indices", list(gains[owner])) end
end

---------------------------------------------------------------------------------------------------------------------
-- Fights. A loss names no killer and an action has no end, so losses are gathered until the next other signal.

local action
-- The tiles where units stood as the turn began, for pillage.
local occupied = {}
local ships = {}

local function site_of(tile)
  if tile:city() then return "city" end
  for _, fort in ipairs(FORTS) do
    if tile:has_extra(fort) then return "fort" end
  end
  return "field"
end

local function begin_action(kind, actor, tile, target_owner)
  action = {
    actor = actor.id, tile = tile.id, site = site_of(tile), standing = 0, losses = {},
    blast_at = NUKES[kind:rule_name()] and place(tile),
    attacker = {
      seat = seat_of(actor.owner), at = place(actor.tile), naval = ships[whole(actor.utype.id)], level = actor.veteran,
    },
  }
  local level
  local naval = tile.terrain:class_name() == "Oceanic"
  for unit in tile:units_iterate() do
    action.standing = action.standing + 1
    -- Which unit defends is not told. Where allies share the tile, one of them stands for all.
    target_owner = target_owner or unit.owner
    level = (action.standing == 1 or level == unit.veteran) and unit.veteran or nil
  end
  action.defender = target_owner and { seat = seat_of(target_owner), at = place(tile), naval = naval, level = level }
end

-- A stack that dies together is one death for each owner, named for its dearest unit.
local function add_loss(unit, seat, cause, killer)
  local at, cost = place(unit.tile), unit.utype.build_cost
  local defended = unit.tile.id == action.tile and unit.id ~= action.actor
  if defended then action.standing = action.standing - 1 end
  local loss
  for _, earlier in ipairs(action.losses) do
    if earlier.seat == seat and earlier.at == at and earlier.cause == cause then loss = earlier end
  end
  if not loss then
    loss = { seat = seat, at = at, cause = cause, killer = killer, defended = defended, count = 0, value = 0, most = -1 }
    action.losses[#action.losses + 1] = loss
  end
  loss.count, loss.value = loss.count + 1, loss.value + cost
  loss.major = loss.major or unit.utype:has_flag("GameLoss")
  if cost > loss.most then loss.most, loss.type = cost, unit.utype:rule_name() end
end

local function write_losses()
  if action and action.blast_at then
    emit("moment", "moment", '"nuke"', "at", action.blast_at, "player", action.attacker.seat.id)
    -- The blast takes improvements with it, which is no pillage.
    action.blast_at, occupied = nil, {}
  end
  local losses = action and action.losses or {}
  if #losses == 0 then return end
  action.losses = {}
  count("step")
  for index, loss in ipairs(losses) do
    local killer, fought = loss.killer, loss.cause == "combat"
    if fought then relate(loss.seat, killer.seat, false) end
    emit("death", "at", loss.at, "owner", loss.seat.id, "value", whole(loss.value),
      "count", loss.count > 1 and loss.count, "cause", not fought and text(loss.cause),
      "unitType", text(loss.type), "major", loss.major,
      "site", fought and text(loss.defended and action.site or "field"),
      "lastDefender", fought and loss.defended and action.standing == 0 and index == #losses,
      "killer", object("player", killer.seat.id, "at", killer.at, "naval", killer.naval,
        "experience", killer.level and killer.level > 0 and whole(killer.level)))
  end
end

local function end_action()
  write_losses()
  action = nil
end

---------------------------------------------------------------------------------------------------------------------
-- Pillage has no signal. It shows as an improvement gone from a tile where a unit stood as the last turn began.

local function improvements_on(tile)
  local found = {}
  for _, name in ipairs(IMPROVEMENTS) do found[name] = tile:has_extra(name) or nil end
  return found
end

local function find_pillage(before)
  local tile = find.tile(before.tile)
  if tile:city() or tile.terrain.id ~= before.terrain then return end
  local after, lost, only_roads = improvements_on(tile), false, true
  for _, name in ipairs(IMPROVEMENTS) do
    -- A mine replaces irrigation, and the reverse.
    if after[name] and not before.improvements[name] then return end
    if before.improvements[name] and not after[name] then lost, only_roads = true, only_roads and ROADS[name] end
  end
  if lost then emit("pillage", "at", place(tile), "player", before.seat.id, "road", only_roads) end
end

local function review_units()
  for _, before in ipairs(occupied) do find_pillage(before) end
  occupied = {}
  local holders = {}
  for player in players_iterate() do
    local seat = seat_of(player)
    for unit in player:units_iterate() do
      local tile = unit.tile
      local city = tile:city()
      local holder = city and seat_of(city.owner) or holders[tile.id]
      if holder then
        relate(holder, seat, true)
      else
        holders[tile.id] = seat
        occupied[#occupied + 1] =
          { tile = tile.id, seat = seat, terrain = tile.terrain.id, improvements = improvements_on(tile) }
      end
    end
  end
end

---------------------------------------------------------------------------------------------------------------------
-- The header and the end

local function terrain_of(width)
  local rows, row, kinds = {}, {}, {}
  for tile in whole_map_iterate() do
    local terrain = tile.terrain
    local kind = TERRAIN[terrain:rule_name()] or terrain:class_name() == "Oceanic" and OTHER_WATER or OTHER_LAND
    row[#row + 1], kinds[kind[1]] = kind[1], kind[2]
    if #row == width then rows[#rows + 1], row = text(table.concat(row)), {} end
  end
  local legend = {}
  for _, char in ipairs(sorted_keys(kinds)) do legend[#legend + 1] = text(char) .. ":" .. text(kinds[char]) end
  return object("legend", "{" .. table.concat(legend, ",") .. "}", "rows", list(rows))
end

local function map_of()
  local width, topology = tonumber(server.setting.get("xsize")), server.setting.get("topology")
  -- From 3.2, wrapping is a setting of its own.
  topology = topology .. "|" .. (server.setting.get("wrap") or "")
  local function has(flag) return topology:find(flag) ~= nil end
  local grid = has("ISO") and (has("HEX") and "iso-hex" or "iso") or has("HEX") and "hex" or "square"
  return object("width", width, "height", server.setting.get("ysize"), "grid", text(grid),
    "wrapX", has("WRAPX"), "wrapY", has("WRAPY"), "terrain", terrain_of(width))
end

-- A unit's class cannot be read, so a ship is whatever cannot be on bare land.
local function find_ships()
  for tile in whole_map_iterate() do
    local name = tile.terrain:rule_name()
    if (name == "Grassland" or name == "Plains") and not tile:city() and not tile:has_extra("River") then
      for kind in each_of(find.unit_type) do ships[whole(kind.id)] = not kind:can_exist_at_tile(tile) end
      return
    end
  end
end

-- A script cannot write to standard error, and the console is filtered away, so the title carries the warning too.
local function title_of()
  local title = "Freeciv, " .. game.rulesetdir() .. " rules"
  -- A development build, such as 3.2.90, is on its way to the next version.
  local version, series, patch = fc_version():match("((%d+%.%d+)%.(%d+))")
  if KNOWN_VERSIONS[series] and tonumber(patch) < 90 then return title end
  local doubt = "the recorder does not know version " .. (version or fc_version()) .. ", so this log may be wrong"
  log.error("warscore: %s", doubt)
  return title .. "; " .. doubt
end

local function open()
  if recall("turn") ~= game.current_turn() then
    remember("turn", game.current_turn())
    remember("step", 0)
  end
  local players = {}
  for player in players_iterate() do
    local seat = seat_of(player)
    players[#players + 1] = object("id", seat.id, details_of(seat))
  end
  local earlier_lines = recall("lines")
  write(object("warscore", 1, "continuesAfterLine", earlier_lines > 0 and earlier_lines, "game", '"freeciv"',
    "title", text(title_of()), "clock", '"turns"',
    "ticksPerSecond", TURNS_PER_SECOND, "start", now(), "players", list(players), "map", map_of()))
  if earlier_lines == 0 then count("lines") end
  opened = true
  find_ships()
  review_players()
  review_cities("grown")
  review_borders()
end

local last_turn = math.huge

-- The teams still in the game, best first.
local function contenders()
  local teams, by_name, points = {}, {}, {}
  for _, reading in ipairs(readings) do
    points[reading.seat] = points_of(reading.values) + (reading.seat.stated.otherPoints or 0)
  end
  for _, slot in ipairs(sorted_keys(seats)) do
    local seat = seats[slot]
    if seat.alive and not seat.doomed and not seat.barbarian then
      local name = seat.team or seat.id
      if not by_name[name] then
        by_name[name] = { ids = {}, points = 0 }
        teams[#teams + 1] = by_name[name]
      end
      table.insert(by_name[name].ids, seat.id)
      by_name[name].points = by_name[name].points + (points[seat] or 0)
    end
  end
  table.sort(teams, function(a, b) return a.points > b.points end)
  return teams
end

-- The game has no signal for its end, and its players are gone by now. A game that was only stopped gets no `end`.
local function close()
  if not opened or ended then return end
  ended = true
  end_action()
  for _, reading in ipairs(readings) do reading.values.unitskilled = recall("killed_" .. reading.seat.key) end
  local teams, rivals = contenders(), false
  for _, slot in ipairs(sorted_keys(seats)) do
    local seat = seats[slot]
    if seat.doomed then eliminate(seat, seat.last_foe) end
    rivals = rivals or not (seat.alive or seat.barbarian)
  end
  local timed_out = game.current_turn() > last_turn
  if timed_out then
    remember("turn", game.current_turn())
    remember("step", 0)
  end
  if timed_out or #teams == 1 then write_statistics() end
  if #teams == 1 and rivals then
    emit("end", "winners", list(teams[1].ids), "victory", '"conquest"')
  elseif timed_out then
    local lead = #teams > 1 and teams[1].points - teams[2].points or 0
    local clear = lead > SAFE_LEAD_POINTS and 100 * lead > SAFE_LEAD_PERCENT * teams[1].points
    emit("end", "winners", clear and list(teams[1].ids), "victory", '"score"')
  end
end

-- The server collects this when it closes its Lua state, which is the only word of the end that a script gets.
warscore_closer = setmetatable({}, { __gc = close })

---------------------------------------------------------------------------------------------------------------------
-- Signals

local function connect(name, callback)
  _G["warscore_on_" .. name] = callback
  signal.connect(name, "warscore_on_" .. name)
end

-- Any other signal means that the action before it is over.
local WITHIN_ACTIONS = set("unit_lost", "city_size_change", "city_destroyed")

local function on(name, handle)
  connect(name, function(...)
    if not opened or ended then return end
    add_scores()
    if not WITHIN_ACTIONS[name] then end_action() end
    if handle then handle(...) end
    -- Any signal of the last turn may be the last chance to read the game.
    if recall("turn") >= last_turn then reread_statistics(...) end
  end)
end

connect("turn_begin", function(turn)
  if opened then
    add_scores()
    end_action()
    review_players()
  else
    open()
  end
  remember("turn", turn)
  remember("step", 0)
  last_turn = tonumber(server.setting.get("endturn"))
  review_cities("founded")
  review_borders()
  review_units()
  read_statistics()
  scores_due = true
end)

on("unit_moved")
on("pulse")
on("city_size_change")
on("achievement_gained")

on("action_started_unit_units", begin_action)
on("action_started_unit_tile", begin_action)
on("action_started_unit_unit", function(kind, actor, unit) begin_action(kind, actor, unit.tile, unit.owner) end)
on("action_started_unit_city", function(kind, actor, city) begin_action(kind, actor, city.tile, city.owner) end)
on("action_started_unit_self")

on("unit_lost", function(unit, owner, reason)
  local seat, cause = seat_of(owner), CAUSES[reason]
  note_doom(owner, 1)
  seat.doomed = seat.doomed or reason == "player_died"
  if reason == "sdi" and action then action.blast_at = nil end
  local killer = cause and action and action.attacker
  if killer and killer.seat == seat and reason ~= "nuke" then killer = action.defender end
  if not AFTER_EFFECTS[reason] then seat.last_foe = killer and killer.seat end
  if NOT_DEATHS[reason] then return end
  if killer then
    -- The game's score counts no kill for a unit that changed hands.
    if cause ~= "capture" then count("killed_" .. killer.seat.key) end
    add_loss(unit, seat, cause, killer)
  else
    emit("death", "at", place(unit.tile), "owner", seat.id, "value", whole(unit.utype.build_cost),
      "cause", '"other"', "unitType", text(unit.utype:rule_name()))
  end
end)

on("unit_built", function(unit) count("built_" .. seat_of(unit.owner).key) end)

on("city_built", function(city)
  count("step")
  state_city("founded", city)
end)

on("city_transferred", function(city, loser, winner, reason)
  count("step")
  if reason == "conquest" then relate(seat_of(loser), seat_of(winner), false) end
  if SEIZURES[reason] then seat_of(loser).last_foe = seat_of(winner) end
  state_city(SEIZURES[reason] and "captured" or "ceded", city)
  review_borders()
  note_doom(loser, 0)
end)

on("city_destroyed", function(city, loser, destroyer)
  write_losses()
  count("step")
  local foe = destroyer and destroyer.id ~= loser.id and seat_of(destroyer) or nil
  seat_of(loser).last_foe = foe
  remove_city(foe and "razed" or "abandoned", whole(city.id))
  note_doom(loser, 0)
end)

on("tech_researched", function(tech, player)
  local seat = seat_of(player)
  if not tech or tech:rule_name() == "Future" then return count("future_" .. seat.key) end
  if seat.barbarian then return end
  emit("moment", "moment", '"tech"', "player", seat.id, "detail", text(tech:rule_name()))
end)

on("building_built", function(building, city)
  if not building:is_great_wonder() then return end
  emit("moment", "moment", '"wonder"', "at", place(city.tile), "player", seat_of(city.owner).id,
    "subjects", list({ text(whole(city.id)) }), "detail", text(building:rule_name()))
end)

-- A loaded save goes on in the middle of its turn, with no `turn_begin`.
if server.started() then
  open()
  last_turn = tonumber(server.setting.get("endturn"))
  read_statistics()
  write_statistics()
end
