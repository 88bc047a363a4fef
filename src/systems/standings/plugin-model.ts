// A host's own score. It sees names and numbers, and none of the engine's rows or seats.
import { quote, warning } from "../../model/diagnostics.js";
import type { Player } from "../../model/header.js";
import { pluginError } from "../../model/plugin-error.js";
import { isSettings } from "../../model/shape.js";
import { type ScoreContext, type ScoreModelKind, type Scorer, sum } from "./scorer.js";
import { MISSING, type Row, read } from "./sheet.js";

export interface ScoreModel<Statistic extends string = string> {
  /** The statistics that it reads, from `stats` events or kept by the engine. Each is 0 until it is given. */
  readonly statistics: readonly Statistic[];
  /** Named parts that add up to a player's score. The same arguments must always give the same parts. */
  score(
    statistics: Readonly<Record<Statistic, number>>,
    player: Pick<Player, "id" | "team" | "faction">,
  ): Readonly<Record<string, number>>;
}

interface WithModels {
  readonly label: string;
  readonly models: Readonly<Record<string, ScoreModel>>;
}

export function modelsOf(plugins: readonly WithModels[]): ScoreModelKind[] {
  return plugins.flatMap(({ label, models }) =>
    Object.entries(models).map(([name, model]) => ({
      name,
      create: (scoreContext: ScoreContext) =>
        createScorer(scoreContext, model, `The model ${quote(name)} of ${label}`),
    })),
  );
}

function createScorer(scoreContext: ScoreContext, model: ScoreModel, subject: string): Scorer {
  const { context, layout } = scoreContext;
  const cells = model.statistics.map((name) => [name, layout.statistic(name)] as const);

  function partsOf(row: Row, seat: number): Record<string, number> {
    const { id, team, faction } = context.players.at(seat);
    const statistics = Object.fromEntries(cells.map(([name, cell]) => [name, read(row, cell)]));
    let parts: unknown;
    try {
      parts = model.score(statistics, { id, team, faction });
    } catch (thrown) {
      throw pluginError(subject, thrown);
    }
    if (!isSettings(parts) || parts instanceof Promise)
      throw pluginError(
        subject,
        `score gave ${quote(parts)}; it must return named parts, such as { army: 5 }.`,
      );
    return Object.fromEntries(Object.entries(parts).map(([name, part]) => [name, checked(name, part, row)]));
  }

  function checked(name: string, part: unknown, row: Row): number {
    // Adding 0 turns -0 into 0, as JSON would.
    if (typeof part === "number" && Number.isFinite(part)) return part + 0;
    // A statistic that is yet to come is no fault, and one that never comes has its own warning.
    if (cells.every(([, cell]) => row[cell + 1] !== MISSING)) {
      const message = `${subject} gave ${quote(part)} for the part ${quote(name)}, which counts as 0.`;
      scoreContext.fault(warning("model-fault", message, { path: "standings.model" }));
    }
    return 0;
  }

  return {
    ofPlugin: true,
    needs: new Map(model.statistics.map((name) => [name, { path: "standings.model" }])),
    drifts: false,
    shared: false,
    total: (row, seat) => sum(Object.values(partsOf(row, seat))),
    explain: (row, seat) => ({ parts: partsOf(row, seat) }),
  };
}
