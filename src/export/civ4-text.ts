// The answers of `warscore civ4` for people to read.
import { capitalised } from "../narration/words.js";
import { counted, formatNumber, listed, printable } from "./text.js";
import { formatTable } from "./text-table.js";
import { COMPONENT_NAMES, landSentences, wonSentence } from "./civ4-advice.js";
import type { Civ4Growth } from "../games/civ4/growth.js";
import type { Civ4File, Civ4Player } from "../games/civ4/reader/index.js";
import { difficultyPercent } from "../games/civ4/score/formula.js";
import {
  CIV4_COMPONENTS,
  CIV4_DIFFICULTIES,
  type Civ4Components,
  type Civ4Leader,
  type Civ4Plan,
  type Civ4PlanOptions,
  civ4Year,
  formatCiv4Year,
} from "../games/civ4/score/index.js";
import { type MapAnswer, type Question, type ScoreAnswer, yearOf } from "../games/civ4/answer.js";
import type { Cell } from "./csv.js";

const UNITS = { population: "citizen", land: "tile", tech: "tech point", wonders: "wonder point" };
const PLAN_STEPS = 8;

const yearText = (year: number | null) => (year === null ? "" : formatCiv4Year(year));
const paragraphs = (...parts: string[]) => parts.filter(Boolean).join("\n");
const lines = (...parts: string[]) => `${paragraphs(...parts)}\n`;
const rankText = ({ name, rank }: Civ4Leader) => `${name} (${rank} of 20)`;

function levelName(difficulty: number): string {
  return capitalised(CIV4_DIFFICULTIES[difficulty] ?? `difficulty ${difficulty}`);
}

function levelOf({ rules }: Question): string {
  return `${levelName(rules.difficulty)} (final scores count ${difficultyPercent(rules)}%)`;
}

function turnText(question: Question, turn: number): string {
  const year = yearText(yearOf(question, turn));
  return year ? `turn ${turn} (${year})` : `turn ${turn}`;
}

function amounts(values: Civ4Components<number | null>): string {
  return listed(
    CIV4_COMPONENTS.flatMap((component) => {
      const value = values[component];
      return value ? [counted(value, UNITS[component])] : [];
    }),
  );
}

function nameOf({ name, faction }: Civ4Player): string {
  return printable(faction ? `${name} (${faction})` : name);
}

export function formatScore(
  question: Question,
  answer: ScoreAnswer,
  options: Civ4PlanOptions,
  since?: Civ4Growth,
): string {
  const { file, player } = question;
  const when = [`turn ${answer.turn} of ${answer.endTurn}`, yearText(answer.year), levelOf(question)]
    .filter(Boolean)
    .join(", ");
  const heading = lines(
    player ? `${nameOf(player)}, ${when}` : capitalised(when),
    printable(wonSentence(file)),
  );
  if (player?.alive === false)
    return paragraphs(heading, "An eliminated player scores 0.\n", playerTable(answer));
  const measured = since ? growthTable(question, since, options.growth) : "";
  if (answer.victory)
    return paragraphs(
      heading,
      scoreTable(answer),
      finalLine(question, answer),
      measured,
      playerTable(answer),
    );
  const { win, loss } = answer.leader;
  const teamsGuessed = file?.kind !== "save" && options.teams === undefined && options.domination;
  return paragraphs(
    heading,
    scoreTable(answer),
    `A win now ranks you with ${rankText(win)}, and a loss with ${rankText(loss)}.\n`,
    worthTable(answer.plan.worth),
    waitingLines(answer),
    lines(
      ...landSentences(answer.plan, file),
      teamsGuessed
        ? "With more teams it comes sooner: add --teams, with the number that your game began with."
        : "",
    ),
    measured,
    options.growth || measured
      ? planTable(question, answer)
      : lines(
          "For the best turn to win, add what you gain a turn, as in --growth population=8,land=4,tech=2.",
          since ? "" : "Two saves of one game measure it for you: warscore civ4 LATER --since EARLIER",
        ),
    playerTable(answer),
  );
}

/** A game that was played on no longer holds the score that was awarded. */
function finalLine({ player }: Question, answer: ScoreAnswer): string {
  const result = player?.team === answer.victory?.team ? "win" : "loss";
  const when =
    answer.victory?.turn === answer.turn
      ? `Your ${result} scores`
      : `On this turn, your ${result} would score`;
  return `${when} ${formatNumber(answer[result].total)}, which ranks you with ${rankText(answer.leader[result])}.\n`;
}

function scoreTable({ raw, max, expected, scoreboard, win, loss }: ScoreAnswer): string {
  return formatTable([
    ["", "Yours", "Maximum", "Expected", "Scoreboard", "Win now", "Loss"],
    ...CIV4_COMPONENTS.map((part) => [
      COMPONENT_NAMES[part],
      raw[part],
      max[part],
      Math.round(expected[part]),
      scoreboard[part],
      win[part],
      loss[part],
    ]),
    ["Total", "", "", "", scoreboard.total, win.total, loss.total],
  ]);
}

function worthTable({ scoreboard, win }: Civ4Plan["worth"]): string {
  const tech = (era: number) => [scoreboard.techByEra[era] ?? 0, win.techByEra[era] ?? 0];
  return formatTable([
    ["One more", "Scoreboard", "Win now"],
    ["citizen", scoreboard.citizen, win.citizen],
    ["tile", scoreboard.tile, win.tile],
    ["Ancient tech", ...tech(0)],
    ["Renaissance tech", ...tech(3)],
    ["Future tech", ...tech(6)],
    ["wonder", scoreboard.wonder, win.wonder],
  ]);
}

function waitingLines({ raw, win, plan: { turnCost, breakEven, mostLand } }: ScoreAnswer): string {
  if (turnCost.total <= 0 || win.total <= 0) return "Waiting a turn costs a win nothing.\n";
  const share = formatNumber((100 * turnCost.total) / win.total, 1);
  const { population } = breakEven.alone;
  const hasRoom = raw.land + (breakEven.each.land ?? 0) <= mostLand;
  const otherwise = hasRoom ? `,\nor ${amounts(breakEven.each)}` : "";
  return (
    `Waiting a turn costs a win ${counted(turnCost.total, "point")} (${share}%).\n` +
    (population === null ? "" : `To break even, gain ${counted(population, "citizen")} a turn${otherwise}.\n`)
  );
}

function growthTable(
  question: Question,
  { fromTurn, toTurn, growth, raw }: Civ4Growth,
  typed: Civ4PlanOptions["growth"],
): string {
  if (!raw) return "";
  return paragraphs(
    lines(
      `Growth measured from ${turnText(question, fromTurn)} to ${turnText(question, toTurn)}.`,
      `Land is the tiles that score, so it follows your borders by ${counted(question.rules.landHeldTurns, "turn")}.`,
    ),
    formatTable([
      ["", `Turn ${fromTurn}`, `Turn ${toTurn}`, "A turn", ""],
      ...CIV4_COMPONENTS.map((part) => [
        COMPONENT_NAMES[part],
        raw.from[part],
        raw.to[part],
        growth[part] ?? 0,
        typed?.[part] === undefined ? "" : "replaced by --growth",
      ]),
    ]),
  );
}

function planTable(question: Question, { turn, win, plan: { growth, best, rows } }: ScoreAnswer): string {
  const last = rows.length - 1;
  const advice =
    best.turn === turn
      ? "win now: no later turn scores more."
      : `win on ${turnText(question, best.turn)} for ${formatNumber(best.win.total)}, which is ${formatNumber(best.win.total - win.total)} more than now.`;
  const rising =
    last > 0 && best === rows[last] ? "The score is still rising on the last turn of the plan.\n" : "";
  const step = Math.max(1, Math.ceil(last / PLAN_STEPS));
  const table = formatTable([
    ["Turn", "Year", ...CIV4_COMPONENTS.map((part) => COMPONENT_NAMES[part]), "Win", ""],
    ...rows
      .filter((row, index) => index % step === 0 || index === last || row === best)
      .map((row) => [
        row.turn,
        yearText(yearOf(question, row.turn)),
        ...CIV4_COMPONENTS.map((part) => row.raw[part]),
        row.win.total,
        row === best ? "best" : "",
      ]),
  ]);
  return `Gaining ${amounts(growth) || "nothing"} a turn,\n${advice}\n${rising}\n${table}`;
}

function playerTable({ players }: ScoreAnswer): string {
  if (players.length === 0) return "";
  const noteOn = ({ alive, master, human }: Civ4Player) => {
    const liege = players.find(({ id }) => id === master)?.name;
    return [human && "human", !alive && "eliminated", liege && `vassal of ${liege}`]
      .filter(Boolean)
      .join(", ");
  };
  const rows = players
    .map((row) => ({ ...row, shown: row.scoreboard ?? row.storedScore ?? 0 }))
    .sort((a, b) => b.shown - a.shown || Number(a.id) - Number(b.id));
  return formatTable([
    ["Id", "Player", "Scoreboard", "Win now", "Loss", ""],
    ...rows.map((row) => [
      Number(row.id),
      nameOf(row),
      row.shown,
      row.win ?? "?",
      row.loss ?? "?",
      noteOn(row),
    ]),
  ]);
}

function rangeTable({ initial, max }: Civ4File["rules"]): string {
  return formatTable([
    ["", "Start", "Maximum"],
    ...CIV4_COMPONENTS.map((part) => [COMPONENT_NAMES[part], initial?.[part] ?? "?", max?.[part] ?? "?"]),
  ]);
}

export function formatMap(question: Question, { max, initial, turn, endTurn, rows }: MapAnswer): string {
  return paragraphs(
    `A game on this map runs from ${turnText(question, turn)} to ${turnText(question, endTurn)}.\n`,
    rangeTable({ initial, max }),
    `What a win is worth on ${levelOf(question)}:\n`,
    formatTable([
      ["Turn", "Year", "Each citizen", "Each tile", "With every maximum"],
      ...rows.map((row) => [row.turn, yearText(row.year), row.citizen, row.tile, row.perfectWin]),
    ]),
    "For a score of your own, add --population, --land, --tech, --wonders and --turn.\n",
  );
}

/** Only what the file itself told, for when that is not enough for a score. */
export function formatRecovered({ turn, calendar, rules, players, diagnostics }: Civ4File): string {
  const { endTurn, difficulty, max, initial } = rules;
  const facts = [
    endTurn === undefined ? `turn ${turn}` : `turn ${turn} of ${endTurn}`,
    yearText(calendar && civ4Year(turn, calendar)),
    difficulty === undefined ? "" : levelName(difficulty),
  ];
  const doubt = diagnostics.some(({ code }) => code === "civ4-score-mismatch") ? "?" : "";
  const counters = players.some(({ own }) => own) ? CIV4_COMPONENTS : [];
  return paragraphs(
    `Recovered from the file: ${facts.filter(Boolean).join(", ")}\n`,
    max ? rangeTable({ initial, max }) : "",
    players.length === 0
      ? ""
      : formatTable([
          ["Id", "Player", "Stored score", ...counters.map((part) => `${COMPONENT_NAMES[part]}${doubt}`)],
          ...players.map((player) => [
            Number(player.id),
            nameOf(player),
            player.storedScore ?? "?",
            ...counters.map((part) => player.own?.[part] ?? "?"),
          ]),
        ]),
  );
}

export function planRows(question: Question, { plan: { rows, best } }: ScoreAnswer): Cell[][] {
  const wins = CIV4_COMPONENTS.map((part) => `win_${part}`);
  return [
    ["turn", "year", ...CIV4_COMPONENTS, "scoreboard", ...wins, "win", "best"],
    ...rows.map((row) => [
      row.turn,
      yearOf(question, row.turn),
      ...CIV4_COMPONENTS.map((part) => row.raw[part]),
      row.scoreboard,
      ...CIV4_COMPONENTS.map((part) => row.win[part]),
      row.win.total,
      row === best,
    ]),
  ];
}

export function mapRows({ rows }: MapAnswer): Cell[][] {
  return [
    ["turn", "year", "citizen", "tile", "perfect_win"],
    ...rows.map(({ turn, year, citizen, tile, perfectWin }) => [turn, year, citizen, tile, perfectWin]),
  ];
}
