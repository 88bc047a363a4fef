import { expect, test } from "vitest";
import { unitTypeOf } from "./unit-types.js";

test.each([
  ["SiegeTankSieged", "Siege Tank", 150 + 125],
  ["VikingFighter", "Viking", 150 + 75],
  ["WidowMineBurrowed", "Widow Mine", 75 + 25],
  ["HellionTank", "Hellbat", 100],
  ["LiberatorAG", "Liberator", 150 + 150],
  ["SupplyDepotLowered", "Supply Depot", 100],
  ["StarportTechLab", "Tech Lab", 50 + 25],
  ["OrbitalCommandFlying", "Orbital Command", 400 + 150],
  ["SporeCrawlerUprooted", "Spore Crawler", 50 + 75],
  ["BanelingCocoon", "Baneling", 25 + 50],
  ["OverlordCocoon", "Overseer", 100 + 100],
  ["LurkerMPBurrowed", "Lurker", 150 + 150],
  ["SwarmHostBurrowedMP", "Swarm Host", 100 + 75],
  ["Archon", "Archon", 200 + 250],
  ["LocustMPFlying", "Locust", 0],
  ["ChangelingMarineShield", "Changeling", 0],
  ["InfestedTerransEgg", "Infested Terran", 0],
])("%s is a %s, at the cost of its whole chain", (id, name, value) => {
  expect(unitTypeOf(id)).toMatchObject({ name, value });
});

test.each(["HybridDestroyer", "constructor", "__proto__", "Egg2", ""])("%j is of unknown type", (id) => {
  expect(unitTypeOf(id)).toMatchObject({ category: "unknown", value: 100 });
});

test.each([
  ["HotSRaptor", "Raptor"],
  ["SpiderMineBurrowed", "Spider Mine"],
  ["SOAPylonPowerUnit", "SOA Pylon Power Unit"],
])("the unknown %s is called %s", (id, name) => {
  expect(unitTypeOf(id).name).toBe(name);
});
