import { expect, test } from "vitest";
import { analyze } from "../../index.js";
import { fight, founding, HEADER, WEST } from "../../testing/director.js";

const site = (t, change, at) => ({ t, type: "site", change, site: "s", at, player: "red", siteType: "Mill" });
const placeOf = (...more) =>
  analyze({ header: HEADER, events: [...fight(10, 19, WEST), ...more].sort((a, b) => a.t - b.t) }).battles[0]
    .place;

test("a building within a 25th of the map names a battle's place, even if it falls there", () => {
  expect(placeOf(site(0, "built", [47, 100]), site(15, "removed", [47, 100]))).toBe(
    "by Red's Mill in the west",
  );
  expect(placeOf(site(0, "built", [49, 100]))).toBe("in the west");
});

test("one that was gone or came later does not, and a city comes first", () => {
  expect(placeOf(site(20, "built", WEST))).toBe("in the west");
  expect(placeOf(site(0, "built", WEST), site(5, "removed", WEST))).toBe("in the west");
  expect(placeOf(site(0, "built", WEST), founding(0, "Kish", [45, 100]))).toBe("at Kish");
});
