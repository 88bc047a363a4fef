import { expect, test } from "vitest";
import { legible, assignColors } from "./colors.js";

test("a colour that stands out is kept, and white and black are brought to 3:1 against the page", () => {
  expect([legible("#cc0000", false), legible("#22cc22", true)]).toEqual(["#cc0000", "#22cc22"]);
  // #959595 is the lightest grey with 3:1 on white, and #666666 the darkest with 3:1 on the dark theme's cards.
  expect(legible("#ffffff", false) <= "#959595").toBe(true);
  expect(legible("#000000", true) >= "#666666").toBe(true);
});

test("players of one colour still differ in shape, dash and hatching", () => {
  const colorsOf = assignColors(
    ["a", "__proto__"].map((id) => ({ id, name: id, color: "#cc0000", role: "player" })),
    false,
  );
  for (const cue of ["shape", "dash", "hatchDegrees"])
    expect(colorsOf("a")[cue]).not.toEqual(colorsOf("__proto__")[cue]);
});

test("a player who is named after a colour is drawn in it, unless it has its own, and nobody else is", () => {
  const players = [{ name: "Ada" }, { name: "RED team" }, { name: "Green", color: "#0000cc" }];
  const colorsOf = assignColors(
    players.map((player) => ({ id: player.name, color: null, role: "player", ...player })),
    false,
  );
  const strongest = ({ name }) => {
    const channels = colorsOf(name).color.match(/\w\w/g);
    return "rgb"[channels.indexOf([...channels].sort().at(-1))];
  };
  expect(players.map(strongest)).toEqual(["b", "r", "b"]);
});
