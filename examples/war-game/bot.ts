// What a realm does in a turn: settle, grow, muster, and send an army when it has one.
import type { Point } from "warscore";
import type { Game } from "./game.js";
import { nearest, type Post, type Realm, sitesOf, type Unit } from "./world.js";

export const WONDERS = [
  "the Great Library",
  "the Sky Bridge",
  "the Sun Dial",
  "the Deep Well",
  "the Glass Tower",
  "the Long Wall",
];
const GUARDS = 2;

export class Bot {
  private readonly game: Game;
  readonly realm: Realm;
  private readonly sites: Point[];
  /** Shared by all bots, since each wonder is built once. */
  private readonly unbuilt: string[];
  private built = 0;
  private tech = 6;
  private wonders = 0;
  private armySize = 10;

  constructor(game: Game, realm: Realm, seat: number, unbuilt: string[]) {
    this.game = game;
    this.realm = realm;
    this.sites = sitesOf(seat, game.dice);
    this.unbuilt = unbuilt;
  }

  /** Returns whether the realm still stands. */
  playTurn(): boolean {
    const { game, realm } = this;
    if (this.built > 0 && this.cities().length === 0) return false;
    if (this.built === 0 || game.dice() < 0.14) this.build();
    const cities = this.cities();
    for (const city of cities) this.tend(city);
    this.command();
    if (game.dice() < 0.012) this.challenge();
    const population = cities.reduce((sum, city) => sum + city.population, 0);
    game.tell({
      t: game.t,
      type: "stats",
      player: realm.id,
      values: { population, tech: this.tech, wonders: this.wonders },
    });
    return true;
  }

  private cities(): Post[] {
    return this.game.posts.filter(({ owner, site }) => owner === this.realm.id && site === "city");
  }

  /** A site within another realm's borders has to be won back first. */
  private build(): void {
    const { game, realm } = this;
    const at = this.sites[this.built];
    if (!at || (game.match.ownerAt(at) ?? realm.id) !== realm.id) return;
    const name = realm.cities[this.built++];
    const site = name === undefined ? "fort" : "city";
    const post: Post = {
      id: `${realm.id}-${this.built}`,
      site,
      name: name ?? realm.fort,
      at,
      owner: realm.id,
      population: 2,
      anger: 0,
    };
    game.posts.push(post);
    if (site === "city") game.tellCity(post, "founded", this.built === 1);
    else {
      game.tellFort(post);
      game.tell({ t: game.t, type: "moment", moment: "fort", at, player: realm.id });
    }
    for (let guard = 0; guard < GUARDS; guard++) game.recruit("Spearman", post);
    const hero = realm.heroes[this.built - 2];
    if (hero !== undefined) game.recruit("Hero", post, hero);
  }

  private tend(city: Post): void {
    const { game } = this;
    const roll = game.dice();
    if (city.anger > 0) city.anger--;
    else if (roll < 0.11) game.recruit(game.dice() * 100 < this.tech ? "Knight" : "Spearman", city);
    else if (roll < 0.18) this.tech++;
    else if (roll < 0.23 && city.population < 12) {
      city.population++;
      game.tellCity(city, "grown");
    } else if (roll > 0.997 && this.unbuilt.length > 0) {
      this.wonders += 5;
      game.tell({
        t: game.t,
        type: "moment",
        moment: "wonder",
        at: city.at,
        player: city.owner,
        detail: this.unbuilt.pop(),
      });
    }
  }

  /** A champion rides out to meet a neighbour's in single combat. */
  private challenge(): void {
    const { game, realm } = this;
    const home = game.posts.filter(({ owner }) => owner === realm.id).at(-1);
    const rivalHome = home && nearest(home.at, game.posts, realm.id);
    if (!home || !rivalHome) return;
    const [champion, rival] = [game.recruit("Knight", home), game.recruit("Knight", rivalHome)];
    [champion.quarry, rival.quarry] = [rival.id, champion.id];
  }

  /** Spare units gather at the city nearest the middle of the island, and march together on a neighbour. */
  private command(): void {
    const { game, realm } = this;
    const own = game.posts.filter(({ owner }) => owner === realm.id);
    const rally = nearest([20 + 12 * game.dice(), 18], this.cities());
    if (!rally) return;
    const spare = own.flatMap((post) => {
      const present = game
        .defendersOf(post)
        .filter(({ goal, owner, health }) => goal.owner === owner && health > 0.8);
      const isHero = ({ type }: Unit) => type === "Hero";
      return [...present.filter(isHero), ...present.filter((unit) => !isHero(unit)).slice(GUARDS)];
    });
    const army = spare.filter(({ goal }) => goal === rally);
    for (const unit of spare) unit.goal = rally;
    if (army.length < this.armySize) return;

    const scouted: Point = [rally.at[0] + 8 * game.dice() - 4, rally.at[1] + 8 * game.dice() - 4];
    const target = nearest(scouted, game.posts, realm.id);
    if (!target) return;
    for (const unit of army) unit.goal = target;
    this.armySize = 8 + Math.floor(7 * game.dice());
    const subjects = army
      .filter(({ type }) => type === "Hero")
      .map(({ id }) => id)
      .slice(0, 1);
    game.tell({
      t: game.t,
      type: "moment",
      moment: "march",
      at: rally.at,
      player: realm.id,
      against: target.owner,
      subjects,
      detail: target.name,
    });
  }
}
