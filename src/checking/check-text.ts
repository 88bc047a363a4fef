// What `warscore check` prints.
import { formatTable } from "../export/text-table.js";
import { counted, formatNumber, listed, listedInShort, printable } from "../export/text.js";
import { formatSeconds } from "../model/clock.js";
import { type Diagnostic, placeText } from "../model/diagnostics.js";
import type { Finding, LogCheck } from "./check-log.js";
import type { Measured } from "./measured.js";
import { extentText } from "./places.js";

const MOST_PLAYERS = 8;

export function formatCheck({ measured, findings, missing, diagnostics }: LogCheck): string {
  const warnings = diagnostics.filter(({ severity }) => severity === "warning");
  const notes = diagnostics.filter(({ severity }) => severity === "info");
  const wrong = [...warnings.map(diagnosticText), ...findings.map(findingText)];
  const sections = [
    ["Measured", formatTable(factsOf(measured))],
    ["Players", playersText(measured)],
    ["Looks wrong", wrong.join("")],
    ["Notes", notes.map(diagnosticText).join("")],
    ["Not sent, and what it would add", formatTable(missing.map(({ name, adds }) => [name, adds]))],
  ] as const;
  const verdict =
    wrong.length === 0
      ? "Nothing looks wrong."
      : `${counted(wrong.length, "thing looks", "things look")} wrong.`;
  return [...sections.flatMap(([title, text]) => (text ? `${title}\n${text}` : [])), `${verdict}\n`].join(
    "\n",
  );
}

function diagnosticText({ message, at }: Diagnostic): string {
  return `  - ${printable(placeText({ ...at, file: undefined }) + message)}\n`;
}

function findingText({ message, remedy, count, first: { line, time } }: Finding): string {
  const place = line === null ? time : `line ${line} (${time})`;
  return `  - ${printable(message)} ${count > 1 ? "The first" : "It"} is at ${place}.\n    ${printable(remedy)}\n`;
}

function factsOf(measured: Measured): string[][] {
  const { clock, ticksPerSecond, start, end, map, places } = measured;
  const events = Object.entries(measured.events).map(([type, count]) => `${formatNumber(count)} ${type}`);
  const length =
    clock === "turns"
      ? `turns ${Math.floor(start)} to ${Math.floor(end)}`
      : `${formatSeconds((end - start) / ticksPerSecond)}, at ${counted(ticksPerSecond, "tick")} a second`;
  const size = map && `${formatNumber(map.width)} by ${formatNumber(map.height)}`;
  return [
    ["events", events.slice(0, 16).join(", ") || "none"],
    ["length", length],
    ["map", size ? size + (places ? `, with places ${extentText(places)}` : "") : "none"],
    ...scoreRows(measured),
    ...(map && measured.events.death ? battleRows(measured) : []),
  ];
}

function battleRows({
  clock,
  ticksPerSecond,
  battles,
  scale: { near, soon, dear, ground },
}: Measured): string[][] {
  const lull = clock === "turns" ? counted(soon, "turn") : counted(soon / ticksPerSecond, "second");
  return [
    ["near", `one fight's losses fall within ${counted(near, "map unit")} of each other`],
    ["soon", `a lull of ${lull} ends a battle`],
    [
      "dear",
      dear === null
        ? "too few kills to tell an ordinary loss"
        : `an ordinary loss is worth ${formatNumber(dear)}`,
    ],
    [
      "battles",
      `${formatNumber(battles)}, decided by ${ground ? "the ground that changes hands" : "losses"}`,
    ],
  ];
}

function scoreRows({ score, statistics }: Measured): string[][] {
  if (score.type === "own") return [["score", `the game's own statistic "${score.statistic}"`]];
  if (score.type === "rules")
    return [
      ["score", `as the rules say${score.parts.length > 0 ? `, from ${listedInShort(score.parts)}` : ""}`],
    ];
  const weights = Object.entries(score.weights).sort(([, a], [, b]) => b - a);
  const shares = weights.map(([name, points]) => `${name} (${formatNumber(points, 0)}%)`);
  const unused = statistics.filter(
    (name) => !score.parts.includes(name) && !score.parts.includes(`low ${name}`),
  );
  return [
    [
      "score",
      shares.length > 0
        ? `each player's share of ${listed(shares.slice(0, 12))}${shares.length > 12 ? ", and more" : ""}`
        : "nothing to go by",
    ],
    ...(shares.length > 1 ? [["", 'more is better, except in a part called "low"']] : []),
    ...(unused.length > 0 ? [["not scored", listedInShort(unused)]] : []),
  ];
}

/** Kills beside losses show at a glance whether the two were swapped. */
function playersText({ players, events }: Measured): string {
  if (players.length === 0) return "";
  const rows = players
    .slice(0, MOST_PLAYERS)
    .map(({ name, score, killed, lost, result }) => [
      name,
      score,
      ...(events.death ? [killed, lost] : []),
      result,
    ]);
  const head = ["", "score", ...(events.death ? ["killed", "lost"] : []), "result"];
  const more = players.length - rows.length;
  return formatTable([head, ...rows]) + (more > 0 ? `  and ${counted(more, "more player")}\n` : "");
}
