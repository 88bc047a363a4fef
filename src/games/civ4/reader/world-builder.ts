// A WorldBuilder map: lines of `key=value` pairs, in sections from `BeginX` to `EndX`.
import { type Diagnostic, quote, refuse, warning } from "../../../model/diagnostics.js";
import { CIV4_CALENDARS } from "../score/calendar.js";
import { CIV4_ERAS, CIV4_SPEEDS, type Civ4Edition, civ4Setup } from "../score/index.js";
import type { Civ4Rules } from "../score/settings.js";
import { type Board, FEATURES, LONGEST_SIDE, maximaOf, PLOT, TERRAINS, type Tile } from "./board.js";
import type { Civ4File } from "./inputs.js";
import { MOST_TURNS } from "./game-section.js";

/** A mod's terrain or feature, whose food only its own XML tells. */
const UNKNOWN = 99;
const SECTIONS = ["game", "map", "plot"];

function refuseMap(message: string, line?: number): never {
  return refuse("civ4-bad-map", message, line === undefined ? undefined : { line });
}

class Section {
  readonly name: string;
  readonly line: number;
  readonly fields = new Map<string, { readonly value: string; readonly line: number }>();

  constructor(name: string, line: number) {
    this.name = name;
    this.line = line;
  }

  text(key: string): string {
    return this.fields.get(key.toLowerCase())?.value ?? "";
  }

  /** `ERA_ANCIENT` as `ancient`. */
  stem(key: string): string {
    return this.text(key)
      .toLowerCase()
      .replace(/^[a-z]+_/, "");
  }

  whole(key: string, least: number, most: number, otherwise?: number): number {
    const text = this.text(key);
    if (text === "" && otherwise !== undefined) return otherwise;
    if (/^[-+]?\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    const line = this.fields.get(key.toLowerCase())?.line ?? this.line;
    return refuseMap(
      `${key} is ${text === "" ? "missing" : quote(text)}; it must be a whole number from ${least} to ${most}.`,
      line,
    );
  }
}

export function isWorldBuilder(opening: string): boolean {
  return /^[ \t]*BeginGame[ \t]*$/im.test(opening);
}

/** Units and cities inside a plot have no key in common with it, so they need no sections of their own. */
function* sectionsOf(text: string): Generator<Section> {
  let open: Section | undefined;
  let line = 0;
  for (const [, content = ""] of text.matchAll(/([^\r\n]*)(?:\r*\n|\r|$)/g)) {
    line++;
    for (const token of content.split(",")) {
      const equals = token.indexOf("=");
      const key = (equals < 0 ? token : token.slice(0, equals)).trim().toLowerCase();
      if (equals >= 0) open?.fields.set(key, { value: token.slice(equals + 1).trim(), line });
      else if (open && key === `end${open.name}`) {
        yield open;
        open = undefined;
      } else if (key.startsWith("begin") && SECTIONS.includes(key.slice(5))) {
        if (open) refuseOpen(open);
        open = new Section(key.slice(5), line);
      }
    }
  }
  if (open) refuseOpen(open);
}

function refuseOpen({ name, line }: Section): never {
  return refuseMap(`The ${name} section that begins here never ends. The file may be cut short.`, line);
}

function readTile(plot: Section, modded: Set<string>): Tile {
  const indexIn = (stock: readonly string[], key: string) => {
    const index = stock.indexOf(plot.stem(key));
    if (index < 0) modded.add(quote(plot.text(key)));
    return index < 0 ? UNKNOWN : index;
  };
  if (plot.text("TerrainType") === "") refuseMap("This plot has no TerrainType.", plot.line);
  return {
    plot: plot.whole("PlotType", PLOT.peak, PLOT.water),
    // The unmodded game also has terrains called peak and hill, which grow nothing.
    terrain: ["peak", "hill"].includes(plot.stem("TerrainType")) ? UNKNOWN : indexIn(TERRAINS, "TerrainType"),
    feature: plot.text("FeatureType") === "" ? -1 : indexIn(FEATURES, "FeatureType"),
  };
}

function readMap(text: string): { game: Section; board: Board; modded: Set<string> } {
  let game = new Section("game", 1);
  let frame: Omit<Board, "tiles"> | undefined;
  const placed = new Map<number, Tile>();
  const modded = new Set<string>();
  for (const section of sectionsOf(text)) {
    const { line } = section;
    if (section.name === "game") game = section;
    else if (section.name === "map") {
      if (frame) refuseMap("The file has a second BeginMap section.", line);
      frame = {
        width: section.whole("grid width", 0, LONGEST_SIDE),
        height: section.whole("grid height", 0, LONGEST_SIDE),
        wrapX: section.whole("wrap X", 0, 1, 0) === 1,
        wrapY: section.whole("wrap Y", 0, 1, 0) === 1,
      };
    } else {
      const { width, height } =
        frame ?? refuseMap("This plot comes before BeginMap, which gives the map's size.", line);
      const [x, y] = [section.whole("x", 0, width - 1), section.whole("y", 0, height - 1)];
      if (placed.has(y * width + x)) refuseMap(`The plot at x=${x}, y=${y} is given twice.`, line);
      placed.set(y * width + x, readTile(section, modded));
    }
  }
  if (!frame || placed.size === 0)
    refuseMap("The file has no plots. If the scenario makes its map when it starts, use a save of the game.");
  const { width, height } = frame;
  const tiles = Array.from(
    { length: width * height },
    (_, index) =>
      placed.get(index) ??
      refuseMap(
        `The map has ${placed.size} of its ${width * height} plots; x=${index % width}, y=${Math.floor(index / width)} is missing. The file may be cut short.`,
      ),
  );
  return { game, board: { ...frame, tiles }, modded };
}

/** The three editions write the same format, so only the file's name tells them apart. */
function editionOf(name: string): Civ4Edition | undefined {
  if (/\.CivWarlordsWBSave(?:\.gz)?$/i.test(name)) return "warlords";
  return /\.Civ4WorldBuilderSave(?:\.gz)?$/i.test(name) ? "original" : undefined;
}

export function inputsOfMap(text: string, rules: Civ4Rules, name = ""): Civ4File {
  const edition = editionOf(name);
  const { game, board, modded } = readMap(text);
  const diagnostics: Diagnostic[] = [];
  function choice<Name extends string>(key: string, names: readonly Name[], otherwise: Name): Name {
    const given = game.stem(key).replace("_", "-");
    const chosen = names.find((known) => known === given);
    if (!chosen && given !== "" && given !== "none")
      diagnostics.push(
        warning(
          "civ4-mod-setting",
          `${key} ${quote(game.text(key))} is not in the unmodded game; ${otherwise} is used in its place.`,
          { line: game.line },
        ),
      );
    return chosen ?? otherwise;
  }
  const era = choice("Era", CIV4_ERAS, "ancient");
  const speed = choice("Speed", CIV4_SPEEDS, "normal");
  const kind = choice("Calendar", CIV4_CALENDARS, "default");
  const setup = civ4Setup({ edition, era, speed });
  const turn = game.whole("GameTurn", 0, MOST_TURNS, 0) || setup.startTurn;
  const limit = game.whole("MaxTurns", 0, MOST_TURNS, 0);
  const startYear = game.whole("StartYear", -1e8, 1e8, rules.startYear);
  const { population, land } = maximaOf(board, rules);
  if (modded.size > 0) {
    const message = `The map uses ${[...modded].slice(0, 5).join(", ")}${modded.size > 5 ? " and more" : ""} from a mod, so its maximum population is unknown. The other plots feed ${population}.`;
    diagnostics.push(warning("civ4-mod-terrain", message));
  }
  const mod = game.text("ModPath").split(/[\\/]/).filter(Boolean).at(-1) ?? null;
  if (mod !== null) {
    const message =
      `The map is for the mod ${quote(mod)}, but got the unmodded game's maxima of technology and wonders, its food and its calendar. ` +
      "A save of the game has the mod's own; or give --tech /MAX --wonders /MAX --end-turn N.";
    diagnostics.push(warning("civ4-mod-map", message));
  }
  return {
    kind: "map",
    mod,
    turn,
    era,
    calendar: { ...(edition && { edition }), speed, kind, startYear },
    rules: {
      max: { ...(modded.size > 0 ? {} : { population }), land, ...setup.rules.max },
      initial: setup.rules.initial,
      endTurn: limit > 0 ? turn + limit : setup.rules.endTurn,
      startYear,
    },
    players: [],
    victories: null,
    victory: null,
    diagnostics,
  };
}
