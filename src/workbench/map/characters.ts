import type { CityHistory, MatchSummary } from "../../analysis/analysis.js";
import { timeOf } from "../../analysis/narrate.js";
import { indexAt } from "../../model/sorted.js";
import type { Result } from "../worker/protocol.js";

/** A named unit or a city: what the director can follow. */
export interface Character extends Pick<CityHistory, "id" | "owners"> {
  /** Namesakes are numbered as they appear: `Nexus`, `Nexus 2`. */
  readonly name: string;
}

export type Histories = Pick<Result, "analysis" | "mapHistory">;

/** Who holds a city at `t`, or `null` while it does not stand. */
export function holderAt(owners: CityHistory["owners"], t: number): string | null {
  return owners[indexAt(owners, t, ([since]) => since)]?.[1] ?? null;
}

/** Every city, under the name that it has at `t` or will first have. */
export function citiesAt({ analysis, mapHistory }: Histories, t: number): CityHistory[] {
  return analysis.cities.map((city) => {
    const names = mapHistory.cityNames.get(city.id) ?? [];
    const index = indexAt(names, t, (since) => since.t);
    return { ...city, name: names[Math.max(0, index)]?.name ?? null };
  });
}

/** Units and then cities, each in the order of their coming. A city goes by its first name. */
export function charactersOf(histories: Histories): Character[] {
  const units = new Map<string, Character>();
  for (const { unit: id, name, player, path, end } of histories.mapHistory.tracks) {
    const owners = [...(units.get(id)?.owners ?? []), [path[0]?.t ?? 0, player] as const];
    if (name !== null)
      units.set(id, { id, name, owners: end < Infinity ? [...owners, [end, null]] : owners });
  }
  const uses = new Map<string, number>();
  return [...units.values(), ...citiesAt(histories, -Infinity)].map(({ id, name, owners }) => {
    const plain = name ?? "City";
    const number = (uses.get(plain) ?? 0) + 1;
    uses.set(plain, number);
    return { id, name: number > 1 ? `${plain} ${number}` : plain, owners };
  });
}

/** Its first owner before it comes, and its last once it is gone. */
export function ownerAt({ owners }: Character, t: number): string | null {
  const held = owners.filter(([, player]) => player !== null);
  const index = indexAt(held, t, ([since]) => since);
  return held[Math.max(0, index)]?.[1] ?? null;
}

/** Why it is not on the map at `t`, or nothing if it is. */
export function absenceAt({ owners }: Character, t: number, match: MatchSummary): string {
  const [since, owner] = owners[indexAt(owners, t, ([tick]) => tick)] ?? [];
  if (since === undefined) return "not here yet";
  return owner === null ? `gone since ${timeOf(match, since)}` : "";
}
