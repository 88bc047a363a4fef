// A plugin for a game of king of the hill: its file format, its score and its preset.
//   warscore analyze final.hill --plugin hill.js
import { InputError } from "warscore";

const HILL = [8, 8];
const MOVE = /^(\d+) (\S+) (?:(takes|wins)|knocks (\S+))$/;

function parseMoves(text) {
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  return lines.flatMap((line, index) => {
    if (index === 0 || line === "" || line.startsWith("#")) return [];
    const [, second, player, deed = "knocks", victim] = MOVE.exec(line) ?? [];
    if (second !== undefined) return [{ t: Number(second), player, deed, victim }];
    const message = 'Write a second, a player, and "takes", "knocks PLAYER" or "wins".';
    throw new InputError([{ severity: "error", code: "bad-move", message, at: { line: index + 1 } }]);
  });
}

function* eventsOf(moves) {
  const held = new Map();
  let king;
  let since = 0;
  for (const { t, player, deed, victim } of moves) {
    if (king !== undefined) {
      held.set(king, (held.get(king) ?? 0) + t - since);
      yield { t, type: "stats", player: king, values: { secondsHeld: held.get(king) } };
    }
    since = t;
    if (deed === "takes") king = player;
    else if (deed === "wins") yield { t, type: "end", winners: [player] };
    else yield { t, type: "death", at: HILL, owner: victim, killer: { player } };
  }
}

/** @type {import("warscore").PluginFormat} */
const format = {
  recognises: (_bytes, opening) => opening.startsWith("HILL 1"),
  read(_bytes, file) {
    const moves = parseMoves(file.text());
    const ids = [...new Set(moves.flatMap(({ player, victim = player }) => [player, victim]))];
    const players = ids.map((id) => ({ id }));
    const atStart = ids.map((player) => ({ t: 0, type: "stats", player, values: { secondsHeld: 0 } }));
    return {
      header: { warscore: 1, game: "hill", map: { width: 16, height: 16 }, players },
      events: [...atStart, ...eventsOf(moves)],
    };
  },
};

/** @type {import("warscore").ScoreModel<"secondsHeld" | "kills">} */
const crown = {
  statistics: ["secondsHeld", "kills"],
  score({ secondsHeld, kills }) {
    // Each knock is worth a point more than the one before.
    return { reign: secondsHeld, knocks: (kills * (kills + 1)) / 2 };
  },
};

/** @type {import("warscore").Plugin} */
export default {
  name: "hill",
  formats: [format],
  models: { crown },
  presets: { hill: { standings: { model: "crown" }, battles: { minDeaths: 1 } } },
};
