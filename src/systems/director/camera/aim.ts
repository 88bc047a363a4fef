// What a shot points at, and the view that this comes to as things move.
import type { Candidates } from "../candidates/candidates.js";
import { type Fight, isFight } from "../candidates/fight.js";
import type { NewsTip, Tip } from "../candidates/tips.js";
import type { CameraView, Spot } from "../screen.js";
import type { DirectorSetup } from "../setup.js";
import { leastZoomOf } from "../viewport.js";
import type { CameraPath } from "./camera-path.js";
import { frame, zoomToFit } from "./framing.js";

export type Aim =
  | { readonly on: "fight" | "overview" | "viewer" }
  | { readonly on: "character"; readonly id: string }
  | { readonly on: "spot" | "activity" | "meeting"; readonly at: Spot };

export class Aiming {
  private readonly setup: DirectorSetup;
  private readonly candidates: Candidates;
  private readonly path: CameraPath;

  constructor(setup: DirectorSetup, candidates: Candidates, path: CameraPath) {
    this.setup = setup;
    this.candidates = candidates;
    this.path = path;
  }

  /** A tip with no place leaves the camera where it is. */
  aimAt(tip: Tip, t: number, before: Aim): Aim {
    if (isFight(tip)) return { on: "fight" };
    const { follows, at } = tip as NewsTip;
    if (follows !== null && this.candidates.roster.get(follows)?.at) return { on: "character", id: follows };
    if (at) return { on: "spot", at };
    const { x, y } = this.path.viewAt(t);
    return before.on === "overview" ? { on: "overview" } : { on: "activity", at: { x, y } };
  }

  viewOf(aim: Aim, tip: Tip | null | undefined): CameraView {
    const { activity, meetings, roster } = this.candidates;
    if (aim.on === "fight" && tip) return this.viewOfFight(tip as Fight);
    const spot =
      aim.on === "character"
        ? roster.get(aim.id)?.at
        : aim.on === "activity"
          ? activity.around(aim.at)
          : aim.on === "meeting"
            ? meetings.around(aim.at)
            : aim.on === "spot" && aim.at;
    return spot ? { x: spot.x, y: spot.y, zoom: 1 } : this.path.overview();
  }

  private viewOfFight(fight: Fight): CameraView {
    const { activity, fights, meetings } = this.candidates;
    const { screen, rules, scaleUnit } = this.setup;
    const cells = fights.cellsAround(fight);
    const likely = meetings.guesses.map(({ x, y, heat }) => ({ x, y, heat: heat * scaleUnit() }));
    const centre = frame(
      screen,
      likely.length > 0 ? [...cells, ...likely] : cells,
      fight.at,
      rules.camera.parkOnActivity ? activity.within(fight.at) : undefined,
    );
    return { x: centre.x, y: centre.y, zoom: zoomToFit(screen, cells, centre, leastZoomOf(screen, rules)) };
  }
}
