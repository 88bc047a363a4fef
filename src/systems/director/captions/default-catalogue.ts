// What the engine's own events and outcomes are worth, and every word that a shot or a highlight can say.
import { PLACE_WORDS } from "../../../model/places.js";
import type { Catalogue, WrittenEntry } from "./catalogue-schema.js";

function story(strength: number, arc: string, label: string, more?: Partial<WrittenEntry>): WrittenEntry {
  return { strength, arc, label, ...more };
}

function fight(strength: number, arc: string, label: string, ofTwo: string): WrittenEntry {
  return story(strength, arc, `${label} {where}`, {
    class: "combat",
    visual: 0.5,
    variantsWithRelated: [ofTwo],
  });
}

/** Entries that are only words, and make no tip. */
function wordings(labels: Readonly<Record<string, string>>): Record<string, WrittenEntry> {
  return Object.fromEntries(Object.entries(labels).map(([id, label]) => [id, { strength: 0, label }]));
}

const treaty = { dwell: 3, ttl: 6, captionOnly: true };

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
    battle_won: story(26, "result", "{player} has won the battle with {against} {where}", {
      ttl: 4,
      dwell: 3,
    }),
    field_won: story(45, "result", "{player} takes the field {where}", { ttl: 6, dwell: 4 }),
    militia: story(66, "siege", "{place} rises against {against}", { visual: 0.6 }),
    city_falls: story(64, "siege", "{place} lies open to {against}", { dwell: 4 }),
    border_swing: story(42, "border", "{player} gains ground on {against} {where}", { ttl: 6, dwell: 4 }),
    pillage: story(20, "raid", "{player} pillages the land {where}", { ttl: 4, dwell: 3 }),
  },
  worldLog: {
    new_city: story(62, "founding", "{player} founds {place}", { visual: 0.6, ttl: 15 }),
    new_kingdom: story(70, "founding", "{player} enters the world"),
    city_captured: story(80, "siege", "{player} captures {place}", { visual: 0.8 }),
    city_razed: story(84, "siege", "{place} is razed", { visual: 1 }),
    eliminated: story(100, "fate", "{player} is eliminated", { ttl: 8, dwell: 4, resolves: true }),
    new_vassal: story(90, "diplomacy", "{player} submits to {against}", { dwell: 4, resolves: true }),
    now_war: story(64, "diplomacy", "{player} and {against} go to war", treaty),
    now_peace: story(40, "diplomacy", "{player} and {against} make peace", { ...treaty, resolves: true }),
    now_allied: story(40, "diplomacy", "{player} and {against} become allies", treaty),
    lead_change: story(48, "standings", "{player} takes the lead", { dwell: 4 }),
    moment_other: story(0, "news", "{detail}", {
      variantsWithoutRelated: ["{player}: {detail}"],
      ttl: 4,
      dwell: 4,
    }),
    odds_swing: story(30, "odds", "The odds swung towards {player}: {detail}", treaty),
  },
  saga: {
    hero_arrives: story(35, "hero", "{subject} joins {player}", { dwell: 4 }),
    hero_falls: story(78, "hero", "{subject} has fallen", {
      variantsWithRelated: ["{subject} falls to {related}"],
      dwell: 4,
    }),
    rival_earned: story(75, "rivalry", "{subject} and {related} are now rivals", { ttl: 30 }),
  },
  camera: wordings({
    approach: "{player} and {against} face off {where}",
    losses: "{player} takes losses {where}",
    losses_many: "{player} take losses {where}",
    fight_toll: "{player} has lost {detail} to {against} {where}",
    fight_toll_many: "{player} have lost {detail} to {against} {where}",
    fight_capture: "{player} captures {detail} {where}",
    fight_teams: "{player} fight {against} {where}",
    fight_push: "{player} pushes {against} back {where}",
    fight_push_many: "{player} push {against} back {where}",
    aftermath: "{subject} comes out ahead",
    aftermath_many: "{player} come out ahead",
    aftermath_ground: "{player} has taken ground from {against} {where}",
    aftermath_ground_many: "{player} have taken ground from {against} {where}",
    aftermath_even: "The dust settles {where}",
    battle_won_many: "{player} have won the battle with {against} {where}",
    eliminated_many: "{player} are eliminated",
    lead_change_many: "{player} now lead as a team",
    hero_captured: "{subject} is captured",
    follow: "Following {subject} {where}",
    visit: "A look at {subject}",
    watch: "{player} is busy {where}",
    watch_unit: "{player} is on the move {where}",
    watch_city: "A look at {place}",
    watch_attack: "{player}'s forces are fighting {where}",
    watch_death: "After the fighting {where}",
    quiet_scene: "The scene {where}",
    overview: "The field",
    manual: "Free camera",
    match_won: "{player} wins",
    match_won_many: "{player} win",
    match_over: "The match is over",
  }),
  clips: wordings({
    clip_win: "{player} beats {against} {where}",
    clip_win_many: "{player} beat {against} {where}",
    clip_rout: "{player} routs {against} {where}",
    clip_rout_many: "{player} rout {against} {where}",
    clip_draw: "{player} fight to a draw {where}",
    clip_ground: "{player} takes {count} plots from {against}",
    clip_overrun: "{player} is overrun by {against} {where} and eliminated",
    clip_kills: "{against} loses {detail} to {player} {where}",
    clip_raid: "{player} destroys {detail} {where}",
    clip_losses: "{player} loses {detail} {where}",
    clip_capture: "{player} captures {detail} {where}",
    clip_moment: "{player}: {detail}",
    clip_again: "{detail} again",
    clip_again_many: "{detail} yet again",
    clip_clash: "{player} clash {where}",
    clip_skirmish: "A skirmish {where}",
    clip_siege: "The fight for {place}",
    clip_turning_point: "A turning point",
  }),
  words: wordings({
    word_someone: "someone",
    word_enemy: "the enemy",
    word_city: "a city {where}",
    word_spot: "a place {where}",
    word_hero: "hero",
    word_forces: "forces",
    word_owned: "{player}'s {detail}",
    word_decides: "{subject} decides to {detail}",
    word_and: "{subject} and {related}",
    word_comma: "{subject}, {related}",
    word_others: "{count} others",
    word_thousands: "{count},{detail}",
    word_one: "one {detail}",
    word_count: "{count} × {detail}",
    word_unit: "one unit",
    word_units: "{count} units",
    word_toll: "{subject}, taking out {detail}",
    word_so_far: "in this fight",
    ...PLACE_WORDS,
  }),
};
