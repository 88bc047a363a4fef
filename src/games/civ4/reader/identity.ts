// Who a slot's player is. A save gives only numbers for leaders and civilizations, and a mod may renumber them.
import { MESSAGE } from "./event-log.js";
import type { Civ4Player } from "./inputs.js";
import { plainText } from "./log-text.js";
import type { Save } from "./save.js";
import type { Slot } from "./setup-block.js";
import { CIVILIZATION_OF_LEADER, CIVILIZATIONS, LEADERS, PLAYER_COLORS } from "./stock-names.js";

/** These are for playing the unmodded game with a server or a better interface. */
const MODS_WITH_STOCK_LEADERS = /^(?:PB Mod|BUFFY|BUG Mod)/i;
const OPENS_WITH_ITS_PLAYER = /^(.{1,60}?) (?:completes|converts to|adopts|is the first to discover) /;

export function identityOf(
  { mod, world }: Save,
  slot: Slot,
  index: number,
): Pick<Civ4Player, "name" | "faction" | "color"> {
  // Scenarios store keys into the game's translations, which mean nothing without it.
  const given = (text: string) => (text.trim() === "" || text.startsWith("TXT_KEY_") ? undefined : text);
  const leader = LEADERS[slot.leader];
  const texts = (mod && world ? world.messages : [])
    .filter(({ type, player }) => type === MESSAGE.major && player === index)
    .map(({ text }) => plainText(text));
  const logged = texts.flatMap((text) => OPENS_WITH_ITS_PLAYER.exec(text)?.[1] ?? []).at(-1);
  const stockLists = !mod || MODS_WITH_STOCK_LEADERS.test(mod);
  // Renumbering would hardly leave a leader with its own civilization.
  const paired = CIVILIZATION_OF_LEADER[slot.leader] === slot.civilization;
  const contradicted = logged !== undefined && logged !== leader && logged !== slot.leaderName;
  const isStock = stockLists || (paired && !contradicted);
  const confirmed = leader !== undefined && !contradicted && texts.some((text) => text.includes(leader));
  return {
    name: given(slot.leaderName) ?? (isStock || confirmed ? leader : logged) ?? `Player ${index}`,
    faction: given(slot.civilizationName) ?? (isStock ? CIVILIZATIONS[slot.civilization] : null) ?? null,
    color: (isStock ? PLAYER_COLORS[slot.color] : null) ?? null,
  };
}
