// What the engine's own events and outcomes are worth, and what they say.
import type { Catalogue, WrittenEntry } from "../systems/director/captions/catalogue-schema.js";

function story(strength: number, arc: string, label: string, more?: Partial<WrittenEntry>): WrittenEntry {
  return { strength, arc, label, ...more };
}

function fight(strength: number, arc: string, label: string, ofTwo: string): WrittenEntry {
  const variantsWithRelated = [ofTwo];
  const variantsWithoutRelated = [`${label} near {place}`];
  return story(strength, arc, label, {
    class: "combat",
    visual: 0.5,
    variantsWithRelated,
    variantsWithoutRelated,
  });
}

/** Wording for a shot that no tip asked for. */
const wording = (label: string): WrittenEntry => ({ strength: 0, label });

export const DEFAULT_CATALOGUE: Catalogue = {
  combat: {
    duel: fight(40, "duel", "{subject} and {related} trade blows", "{subject} duels {related}"),
    skirmish: fight(
      50,
      "skirmish",
      "{subject} skirmishes with {related}",
      "{subject} clashes with {related}",
    ),
    battle: fight(60, "battle", "{subject} battles {related}", "{subject} meets {related} in battle"),
  },
  war: {
    battle_won: story(26, "result", "{player} has won the battle with {against}", { ttl: 4, dwell: 3 }),
    field_won: story(45, "result", "{player} takes the field", { ttl: 6, dwell: 4 }),
    militia: story(66, "siege", "{place} rises against {against}", { visual: 0.6 }),
    city_falls: story(64, "siege", "{place} lies open to {against}", { dwell: 4 }),
    border_swing: story(42, "border", "{player} gains ground on {against}", { dwell: 4 }),
    pillage: story(20, "raid", "{player} pillages the land", { ttl: 4, dwell: 3 }),
  },
  worldLog: {
    new_city: story(62, "founding", "{player} founds {place}", { visual: 0.6, ttl: 15 }),
    new_kingdom: story(70, "founding", "{player} enters the world", { ttl: 15 }),
    city_captured: story(80, "siege", "{player} captures {place}", { visual: 0.8, ttl: 15 }),
    city_razed: story(84, "siege", "{place} is razed", { visual: 1, ttl: 15 }),
    eliminated: story(100, "fate", "{player} is eliminated", { ttl: 20, resolves: true }),
    lead_change: story(48, "standings", "{player} takes the lead", { dwell: 4 }),
  },
  saga: {
    hero_arrives: story(35, "hero", "{subject} joins {player}", { dwell: 4 }),
    hero_falls: story(78, "hero", "{subject} has fallen", {
      variantsWithRelated: ["{subject} falls to {related}"],
      ttl: 15,
      dwell: 4,
    }),
    rival_earned: story(75, "rivalry", "{subject} and {related} are now rivals", { ttl: 30 }),
  },
  camera: {
    approach: wording("{player} and {against} close in"),
    losses: wording("{player} takes losses"),
    aftermath: wording("{subject} comes out ahead"),
    aftermath_even: wording("The dust settles"),
    follow: wording("Following {subject}"),
    visit: wording("A look at {subject}"),
    watch: wording("Watching {player}"),
    overview: wording("The field"),
    manual: wording("Free camera"),
  },
};
