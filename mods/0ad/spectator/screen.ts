// The caption and the panel. Their objects are in files/gui/session/session_objects/warscore.xml.
import type { Battle } from "warscore";
import type { LiveMatch } from "./live-match.js";

/** Eight players in four teams. */
const ROWS = 12;
const ROW_PIXELS = 21;
const HEADING_PIXELS = 28;
const BATTLES_SHOWN = 3;
const DIM = "190 190 190";
const GOLD = "255 214 120";

interface Row {
  readonly name: string;
  readonly population: number;
  readonly score: number;
  /** A team's row has none. */
  readonly color?: string;
  readonly isOut?: boolean;
}

const object = (name: string) => Engine.GetGUIObjectByName(`warscore${name}`);
const colored = (color: string, markup: string) => `[color="${color}"]${markup}[/color]`;
const thousands = (value: number) => String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ",");

export class Screen {
  /** Setting a property has the game lay the text out again, so only changes are set. */
  private readonly shown = new Map<string, string>();
  private foot = 0;

  hide(): void {
    object("Panel").hidden = object("Caption").hidden = true;
    this.shown.clear();
  }

  /** Plain text. With none, the caption is hidden. */
  showCaption(text: string): void {
    // It sits at the foot of the screen beside the minimap, unless a selection's panels are there.
    const foot = text !== "" && g_Selection.toList().length > 0 ? 212 : 24;
    if (!this.set("Caption", "caption", escapeText(text)) && foot === this.foot) return;
    this.foot = foot;
    const caption = object("Caption");
    caption.hidden = text === "";
    // The game wraps text to its box, so it is measured in the widest.
    const sizeOf = (half: number, height: number) =>
      `50%-${half} 100%-${foot + height} 50%+${half} 100%-${foot}`;
    caption.size = sizeOf(300, 40);
    const { width, height } = caption.getTextSize();
    caption.size = sizeOf(Math.min(300, Math.ceil(width / 2) + 20), Math.max(40, Math.ceil(height) + 4));
  }

  showPanel(live: LiveMatch): void {
    const rows = rowsOf(live).slice(0, ROWS);
    for (let index = 0; index < ROWS; index++) this.showRow(index, rows[index]);
    const top = HEADING_PIXELS + rows.length * ROW_PIXELS + 4;
    const text = battlesOf(live);
    object("Panel").hidden = false;
    const moved = this.set("Battles", "size", `5 ${top} 100%-5 100%`);
    if (!this.set("Battles", "caption", text) && !moved) return;
    const height = top + 4 + (text === "" ? 0 : Math.ceil(object("Battles").getTextSize().height));
    object("Panel").size = `100%-356 64 100%-56 ${64 + height}`;
  }

  private showRow(index: number, row: Row | undefined): void {
    const color = row?.isOut ? DIM : row?.color === undefined ? GOLD : "255 255 255";
    const top = HEADING_PIXELS + index * ROW_PIXELS;
    const cells = {
      Name: row && shortened(row.name),
      Population: row && String(row.population),
      Score: row && thousands(row.score),
    };
    this.set(`Row[${index}]`, "size", `0 ${top} 100% ${top + ROW_PIXELS}`);
    this.set(`Color[${index}]`, "sprite", `color: ${row?.color ?? "0 0 0 0"}`);
    for (const [cell, text] of Object.entries(cells))
      this.set(`${cell}[${index}]`, "caption", text === undefined ? "" : colored(color, escapeText(text)));
  }

  private set(name: string, property: "caption" | "size" | "sprite", value: string): boolean {
    if (this.shown.get(`${name} ${property}`) === value) return false;
    this.shown.set(`${name} ${property}`, value);
    object(name)[property] = value;
    return true;
  }
}

function rowsOf(live: LiveMatch): Row[] {
  const standings = live.match.standings();
  return live.match.teams().flatMap(({ players, score }) => {
    const rows = standings
      .filter(({ player }) => players.includes(player))
      .map(({ player, score }): Row => {
        const hex = live.header.players.find(({ id }) => id === player)?.color ?? "#ffffff";
        return {
          name: live.match.nameOf([player]),
          population: live.population.get(player) ?? 0,
          score,
          color: [1, 3, 5].map((from) => parseInt(hex.slice(from, from + 2), 16)).join(" "),
          isOut: live.eliminated.has(player),
        };
      });
    const population = rows.reduce((sum, row) => sum + row.population, 0);
    return rows.length > 1 ? [{ name: live.match.nameOf(players), population, score }, ...rows] : rows;
  });
}

/** A name that is too long for its row is cut off. */
const shortened = (name: string) => (name.length > 20 ? `${name.slice(0, 19)}…` : name);

function battlesOf(live: LiveMatch): string {
  const open = live.isOver ? [] : live.match.openBattles().sort((a, b) => b.value - a.value);
  return [...open, ...live.battles]
    .slice(0, BATTLES_SHOWN)
    .map((battle) => describe(battle, open.includes(battle), live))
    .join('\n[font="sans-9"] [/font]\n');
}

function describe(battle: Battle, isOpen: boolean, { match }: LiveMatch): string {
  const seconds = Math.floor(battle.start / 1000);
  const time = isOpen ? "Now" : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return `${colored(GOLD, time)}  ${escapeText(match.sayBattle(battle, { isOpen }))}`;
}
