// Words for where something happened.
import { type Landmark, REGIONS } from "../model/places.js";
import { fillTemplate, type Names } from "./template.js";

const ORDINALS = ["main", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];
const regionId = (region: string) => `place_${region.replace("-", "_")}`;

/** The catalogue's templates for places, by id. */
export const PLACE_WORDS: Readonly<Record<string, string>> = {
  place_at: "at {place}",
  place_near: "near {place}",
  place_base: "{player}'s {detail} base",
  place_site: "by {player}'s {detail} {where}",
  place_own_base: "the {detail} base",
  ...Object.fromEntries(ORDINALS.map((word, index) => [`place_ordinal_${index + 1}`, word])),
  ...Object.fromEntries(REGIONS.map((region) => [regionId(region), `in the ${region}`])),
};

const inEnglish = (id: string, names: Names = {}) => fillTemplate(PLACE_WORDS[id] ?? "", names) ?? "";

/**
 * `place` is "Kish" or "Ada's third base", and `where` is "at Kish" or "in the north-east". A base whose owner's name
 * is "" is "the third base".
 */
export function landmarkWords(
  landmark: Landmark,
  nameOf: (player: string) => string,
  word = inEnglish,
): { readonly place?: string; readonly where: string } {
  if (landmark.type === "region") {
    const { region, beside } = landmark;
    const where = word(regionId(region));
    const player = beside && nameOf(beside.owner);
    return { where: (player && word("place_site", { player, detail: beside.siteType, where })) || where };
  }
  const player = landmark.type === "base" ? nameOf(landmark.owner) : "";
  const place =
    landmark.type === "city"
      ? landmark.name
      : word(player ? "place_base" : "place_own_base", {
          player,
          detail: word(`place_ordinal_${landmark.number}`),
        });
  return { place, where: word(landmark.isNear ? "place_near" : "place_at", { place }) };
}
