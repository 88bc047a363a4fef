// Four Realms: a small war between bots, and the shortest way to learn the library. Read game.ts next.
import { Bot, WONDERS } from "./bot.js";
import { Game, TICKS_PER_TURN } from "./game.js";
import { TURNS } from "./rules.js";
import { act } from "./units.js";
import { REALMS } from "./world.js";

/** Plays a whole match. The game that it returns has `header` and `events`, and so is a match log. */
export function play(seed: number): Game {
  const game = new Game(seed);
  const wonders = [...WONDERS];
  const bots = new Set(REALMS.map((realm, seat) => new Bot(game, realm, seat, wonders)));

  while (game.t < TURNS * TICKS_PER_TURN && bots.size > 1) {
    for (const bot of game.t % TICKS_PER_TURN === 0 ? bots : []) {
      if (bot.playTurn()) continue;
      bots.delete(bot);
      game.eliminate(bot.realm.id);
    }
    for (const unit of game.units.values()) act(game, unit);
    game.nextTick();
  }

  // The score names the winner, so the land won in battle can decide the war.
  const winners = game.match
    .standings()
    .filter(({ rank }) => rank === 1)
    .map(({ player }) => player);
  game.tell({ t: game.t, type: "end", winners, victory: bots.size > 1 ? "score" : "conquest" });
  return game;
}
