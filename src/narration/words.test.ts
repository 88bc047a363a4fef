import { expect, test } from "vitest";
import { narratorOf } from "./narrator.js";

const players = [{ id: "red", name: "Red", role: "player" }];

function captionOf(entry, { subject, related, place, player }, variant) {
  const claim = {
    type: "moment",
    entry: entry.id,
    t: 0,
    players: player ? ["red"] : [],
    against: [],
    subjects: [subject, related].filter(Boolean).map((name) => ({ id: name, name })),
    place: place && { type: "city", name: place },
  };
  return narratorOf({ players, words: { [entry.id]: entry } }).say(claim, "caption", variant);
}

const mood = {
  id: "mood",
  label: "{subject} broods",
  variantsWithRelated: ["{subject} thanks {related}", "{related} cheers {subject}"],
  variantsWithoutRelated: ["{subject} smiles at {place}"],
};

test("variants are taken in turn, by whether there is a second subject", () => {
  expect([0, 1, 2].map((shows) => captionOf(mood, { subject: "Ada", related: "Bo" }, shows))).toEqual([
    "Ada thanks Bo",
    "Bo cheers Ada",
    "Ada thanks Bo",
  ]);
  expect(captionOf(mood, { subject: "Ada", place: "Ur" })).toBe("Ada smiles at Ur");
});

test("wording that lacks a name gives way to the label, the action and the id", () => {
  expect(captionOf(mood, { player: "Red" })).toBe("Red broods");
  expect(captionOf(mood, {})).toBe("Someone broods");
  expect(captionOf({ id: "forage", action: "gather food" }, { subject: "Bear" })).toBe(
    "Bear decides to gather food",
  );
  expect(captionOf({ id: "golden_age", label: "{detail}" }, {})).toBe("Golden age");
});

test("a name is never read as a template", () => {
  expect(captionOf(mood, { subject: "$& {place}" })).toBe("$& {place} broods");
});
