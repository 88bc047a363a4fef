// The scoring model. Knobs that IdleSpectator's note names keep its names, and so go without their units.
import * as z from "zod/mini";
import {
  flagSetting,
  growBeyondSetting,
  measuredSetting,
  numberIn,
  numberSetting,
  section,
  setting,
} from "../../model/settings.js";
import { catalogueSchema } from "../../narration/catalogue-schema.js";
import { DEFAULT_CATALOGUE } from "../../narration/default-catalogue.js";
import { HighlightRules } from "./highlights/settings.js";

/** The director stays awake while a timer runs, so this bounds the work of a gap in the match. */
const MOST_SECONDS = 600;

const points = (initial: number, description: string) =>
  numberSetting(initial, description, { unit: "points" });
const seconds = (initial: number, description: string, min = 0) =>
  numberSetting(initial, description, { min, max: MOST_SECONDS, unit: "seconds" });
const share = (initial: number, description: string) => numberSetting(initial, description, { max: 1 });
const count = (initial: number, description: string, min = 0) =>
  numberSetting(initial, description, { min, max: 1000, whole: true });
const widths = (initial: number, description: string) =>
  numberSetting(initial, description, { unit: "viewport widths" });
const factors = (initial: Record<string, number>, description: string) =>
  setting(z.record(z.string(), numberIn()), initial, description);

const weights = section("What a tip scores, and how a shot holds.", {
  characterWeight: points(10, "For a notability of 1."),
  visualWeight: points(10, "For a visual of 1."),
  noveltyWeight: points(10, "For an entry never shown."),
  notableThreshold: share(0.5, "The least notability of a notable."),
  multiplier: factors({}, "Multiplies strength, by domain."),
  rarityCap: section("The most novelty, by class.", {
    combat: share(0.5, "For fights."),
    story: share(1, "For stories."),
    fill: share(0.3, "For filler."),
  }),
  scaleUnit: measuredSetting(
    "The value of the cheapest unit.",
    "an ordinary loss, or 1 until that is known",
    { min: 1e-9 },
  ),
  scaleCap: points(80, "The most for scale. A fight that passes it becomes the measure of the others."),
  standingWeight: points(20, "Lost by a tip about players with no score, against one about the leader."),
  heatHalfLife: seconds(2, "A loss this far from now counts half.", 0.01),
  activityHeat: numberSetting(0, "Heat that a fight gains from activity around it, in scale units."),
  pastWeight: share(0.25, "With look-ahead, what a past loss counts."),
  hardMargin: points(50, "The lead that ends a hard hold."),
  hardMaxWatch: seconds(60, "The longest hard hold."),
  softMargin: points(20, "The lead that ends a soft hold."),
  softMaxWatch: seconds(24, "The longest soft hold."),
  varietyValveSeconds: seconds(8, "When a soft duel may give way to another arc."),
  storyYieldSeconds: seconds(8, "When a soft duel may give way to a story."),
  holdLiveCombat: flagSetting(true, "Whether another arc waits for a duel to go cold."),
  combatInterrupts: flagSetting(false, "Whether a fight may cut short a shot that is no fight."),
  planCuts: flagSetting(false, "With look-ahead, whether a plan replaces the margins between fights."),
  switchMargin: points(10, "The lead that ends a story."),
  peerBand: points(10, "How far behind a duel its peer may be."),
  minShotSeconds: seconds(3, "The shortest shot."),
  coldSeconds: seconds(6, "A fight is cold this long after a loss."),
  cooldownSeconds: seconds(10, "A tip's rest after its longest hold."),
  mergeSeconds: seconds(2, "Like events this close share a tip."),
  borderSwingPlots: measuredSetting(
    "The net gain of plots that makes a tip.",
    "1 in 128 of those in view, and at least 8",
    { min: 1, max: 1000, whole: true },
  ),
  repeatArcPenaltyPer: points(8, "Lost for each show of an arc in a row."),
  repeatArcPenaltyCap: points(24, "The most lost for repeats."),
  arcWindowSize: count(12, "Shows in the rolling window.", 1),
  arcWindowMin: count(4, "Shows before the window counts.", 1),
  arcOverSharePenaltyMax: points(18, "The most that a common arc loses."),
  arcUnderShareBoostMax: points(12, "The most that a rare arc gains."),
  arcCombatShareTarget: share(0.5, "The share of shows that fights get free."),
  arcCombatPenaltyMax: points(15, "The most that fights lose above that share."),
});

const story = section("Stories, and the roster of main characters.", {
  nearTieEpsilon: points(3, "A tip this close to the best ties with it."),
  sagaNearTieEpsilon: points(8, "The same, for a tip about the roster."),
  sagaPreferWeight: points(14, "For a pinned character."),
  sagaCrossMcBonus: points(11, "For two main characters."),
  sagaMcWeight: points(8, "For one main character."),
  sagaCastWeight: points(4, "For a main character's kin or rival."),
  sagaRivalEncounterThreshold: count(2, "Rematches that earn a rivalry."),
  rosterSize: count(5, "Main characters, besides the pinned."),
  rosterRefreshSeconds: seconds(10, "How often the roster changes."),
  storyCommitBonus: points(6, "For a tip of the committed story."),
  storyCommitSeconds: seconds(45, "How long that lasts."),
  storyLapseSeconds: seconds(90, "A story lapses this long after a tip."),
  aftermathSeconds: seconds(3, "The hold after a fight."),
  parkSeconds: seconds(8, "The hold on one place when nothing is on."),
  ledgerSize: count(256, "Finished stories to keep."),
});

const side = numberIn({ min: 1e-3 });

const camera = section("How the camera moves.", {
  tickSeconds: seconds(0.5, "The time between decisions.", 0.02),
  lookaheadSeconds: seconds(0, "How far the camera runs behind the match."),
  leadInSeconds: seconds(3, "With look-ahead, how early a fight is a tip."),
  viewport: setting(
    z.nullable(z.tuple([side, side])),
    null,
    "The width and height in view. With null, 1.5 times the match's near across, and never over a quarter of the map.",
    "plots",
  ),
  leastZoom: numberSetting(0.5, "How far it zooms out to fit a fight. At 1 it never does.", {
    min: 0.01,
    max: 1,
  }),
  deadZone: widths(0.1, "Drift that is ignored."),
  panSpeed: widths(0.7, "The fastest pan in a second."),
  cutDistance: widths(1, "A longer move is a cut."),
  reducedMotion: flagSetting(false, "Whether cuts replace all pans."),
  manualResumeSeconds: seconds(5, "The wait after the viewer lets go."),
  parkOnActivity: flagSetting(false, "Whether to park on the busiest place, not on each in turn."),
  activityHalfLife: seconds(4, "Activity this far from now counts half.", 0.01),
  activityWeights: factors({}, "Multiplies activity, by kind; death and unit are kinds too."),
});

export const DirectorRules = section("The camera director.", {
  enabled: flagSetting(true, "Whether the system runs."),
  viewer: setting(
    z.nullable(z.string()),
    null,
    "The player whose fog of war applies. With null, all is seen.",
  ),
  namedCities: flagSetting(
    true,
    "Whether a city's name says where it is. If not, a place is its owner's numbered base.",
  ),
  growBeyondPlots: growBeyondSetting(),
  weights,
  story,
  camera,
  catalogue: setting(
    catalogueSchema,
    DEFAULT_CATALOGUE,
    "What each event is worth and says, by domain and id.",
  ),
  highlights: HighlightRules,
});
export type DirectorRules = z.output<typeof DirectorRules>;
export type Weights = DirectorRules["weights"];
export type StoryRules = DirectorRules["story"];
export type CameraRules = DirectorRules["camera"];
