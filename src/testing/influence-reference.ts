// The slow, obvious model of influence under `default`: every plot is looked at after every event and every turn.
import { Geometry } from "../model/geometry.js";
import { plotsOf } from "./influence.js";
import { plotDistance } from "./plots.js";

const f = Math.fround;

export class ReferenceInfluence {
  constructor(map, ids, rules) {
    this.geometry = new Geometry(map);
    this.ids = ids;
    this.rules = rules;
    this.turn = 0;
    this.cities = [];
    this.eliminated = new Set();
    this.plots = plotsOf(map.width, map.height).map((at) => ({
      at,
      owner: null,
      culture: Object.fromEntries(ids.map((id) => [id, 0])),
    }));
  }

  push(event) {
    for (; this.turn < event.t; this.turn++) this.passTurn();
    const { type, at, player } = event;
    const here = at && this.plots.find((plot) => this.distance(plot.at, at) === 0);
    if (type === "culture") here.culture[player] += event.amount;
    if (type === "player") this.eliminated[event.change === "eliminated" ? "add" : "delete"](player);
    if (type === "pillage") this.move(here, event.owner, player, (c) => Math.floor(2 * Math.sqrt(c)));
    if (type === "death") this.fight(event);
    if (type === "city") this.changeCity(event);
    this.decide();
  }

  distance(a, b) {
    return plotDistance(this.geometry, a, b);
  }

  move({ culture }, from, to, amountOf) {
    const amount = Math.min(culture[from], amountOf(culture[from]));
    culture[from] -= amount;
    culture[to] += amount;
  }

  fight({ at, owner, killer }) {
    const { radius, arithmetic } = this.rules;
    for (const plot of this.plots) {
      const near = [at, killer.at].map((centre) => this.distance(centre, plot.at)).filter((d) => d <= radius);
      const move = (amountOf) => this.move(plot, owner, killer.player, amountOf);
      if (arithmetic === "described") {
        const percent = near.reduce((sum, d) => sum + Math.max(0, 55 - 10 * d), 0);
        move((c) => Math.floor(4 * Math.sqrt(c) * (percent / 100)));
      } else {
        for (const d of near) {
          const weight = f(f(0.5 + f(0.5 * f(0.1))) - f(f(0.1) * d));
          move((c) => Math.max(1, Math.trunc(f(f(4 * weight) * f(Math.sqrt(f(c)))))));
        }
      }
    }
  }

  changeCity({ city, change, at, player, culture }) {
    this.cities = this.cities.filter(({ id }) => id !== city);
    if (change === "razed") return;
    this.cities.push({ id: city, at, player, culture });
    for (const plot of this.plots)
      plot.culture[player] = Math.max(plot.culture[player], 2 - this.distance(at, plot.at));
  }

  rangeOf(city) {
    return [0, 10, 100, 500, 5000, 50000].filter((threshold) => city.culture >= threshold).length;
  }

  livingCities() {
    return this.cities.filter(({ player }) => !this.eliminated.has(player));
  }

  passTurn() {
    for (const { culture } of this.plots)
      for (const id of this.ids)
        culture[id] = Math.floor((culture[id] * (100 - this.rules.fadePercent)) / 100);
    for (const city of this.livingCities()) {
      city.culture += 3;
      for (const plot of this.plots) {
        const ringsLeft = this.rangeOf(city) - Math.max(1, this.distance(city.at, plot.at));
        if (ringsLeft >= 0) plot.culture[city.player] += 20 * ringsLeft + 3 + 1;
      }
    }
    this.decide();
  }

  claimant(plot) {
    const city = this.livingCities().findLast(({ at }) => this.distance(at, plot.at) === 0);
    if (city) return city.player;
    const inRange = (id) =>
      this.rules.ownership === "culture" ||
      this.cities.some((c) => c.player === id && this.distance(c.at, plot.at) <= this.rangeOf(c));
    const candidates = this.ids.filter(
      (id) => plot.culture[id] > 0 && !this.eliminated.has(id) && inRange(id),
    );
    const most = Math.max(...candidates.map((id) => plot.culture[id]));
    const tied = candidates.filter((id) => plot.culture[id] === most);
    return tied.includes(plot.owner) ? plot.owner : (tied[0] ?? null);
  }

  decide() {
    const claims = this.plots.map((plot) => this.claimant(plot));
    for (const [index, plot] of this.plots.entries()) {
      plot.owner = claims[index];
      if (plot.owner !== null || this.rules.ownership === "culture") continue;
      plot.sides ??= [...this.plots.keys()].filter(
        (other) => Math.abs(this.geometry.distance(plot.at, this.plots[other].at) - 1) < 0.01,
      );
      const around = new Set(plot.sides.map((other) => claims[other]));
      if (around.size === 1) [plot.owner] = around;
    }
  }
}
