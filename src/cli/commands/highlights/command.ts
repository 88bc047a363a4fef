import { extname, resolve } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { MatchSummary } from "../../../analysis/analysis.js";
import {
  chaptersOf,
  FEWEST_CHAPTERS,
  formatChapters,
  SHORTEST_CHAPTER_SECONDS,
} from "../../../export/chapters.js";
import { formatConcatList } from "../../../export/concat-list.js";
import { formatWebVtt } from "../../../export/subtitles.js";
import { counted, formatNumber } from "../../../export/text.js";
import { formatTable } from "../../../export/text-table.js";
import {
  type Clip,
  type Cue,
  clipsOf,
  parseSeconds,
  type SyncPoint,
  spansOf,
} from "../../../export/video-sync.js";
import { type Clock, clockOf, formatSeconds, formatTime, yearAt } from "../../../model/clock.js";
import { warning } from "../../../model/diagnostics.js";
import { FORMAT } from "../../../model/header.js";
import { analyzeFile } from "../../../node/analyze-file.js";
import { writes } from "../../endings.js";
import { writeOutput } from "../../../node/files.js";
import { printDiagnostics } from "../../../node/print.js";
import { readOptionsOf, withPluginOption } from "../../read-options.js";
import { loadRules, type RuleOptions, withRuleOptions } from "../../rule-options.js";
import { examples } from "../../help.js";

const FORMATS = ["text", "json", "chapters", "vtt", "concat"] as const;
type Format = (typeof FORMATS)[number];

const BY_EXTENSION = new Map<string, Format>([
  [".json", "json"],
  [".vtt", "vtt"],
  [".ffconcat", "concat"],
]);

/** `game` is in seconds on the game's clock, or in turns. */
type Sync = readonly [game: number, videoSeconds: number];

interface Options extends RuleOptions {
  readonly seconds?: number;
  readonly format?: Format;
  readonly out?: string;
  readonly video?: string;
  readonly sync?: readonly Sync[];
  readonly times: "recording" | "reel";
  readonly spoilers: boolean;
}

/** A match's clips, lined up with a recording. */
interface Cut {
  readonly match: MatchSummary;
  readonly clock: Clock;
  readonly points: readonly SyncPoint[];
  readonly clips: readonly Clip[];
}

export function addHighlightsCommand(program: Command): void {
  const command = program
    .command("highlights")
    .description("pick a highlight reel, and export it for video tools")
    .argument("<file>", "a replay, a save or a match log; - is standard input")
    .option("--seconds <length>", "the most that the reel lasts (default: 90)", parseLength)
    .addOption(
      new Option("--format <format>", "text, unless --out ends in .json, .vtt or .ffconcat").choices(FORMATS),
    )
    .addOption(new Option("--json", "the same as --format json").implies({ format: "json" }))
    .option("-o, --out <file>", "write to a file")
    .option("--video <file>", "the recording that the concat list cuts")
    .option(
      "--sync <game=video>",
      "a game time or turn, and when the recording shows it; repeat it after each pause",
      addSync,
    )
    .addOption(
      new Option("--times <video>", "the video that chapters and subtitles are for")
        .choices(["recording", "reel"])
        .default("recording"),
    )
    .option("--no-spoilers", "neutral captions, and no game times")
    .addHelpText(
      "after",
      examples(
        "warscore highlights final.SC2Replay --seconds 60",
        "warscore highlights final.SC2Replay --format chapters --sync 0:00=1:12 --sync 7:30=10:05 --no-spoilers",
        "warscore highlights final.SC2Replay --video cast.mp4 --sync 0:00=1:12 -o reel.ffconcat",
        "warscore highlights final.SC2Replay --times reel -o reel.vtt",
      ),
    );
  writes(
    command,
    (options: Options) => {
      const format = formatOf(options);
      return format === "chapters" ? "text" : format;
    },
    { text: "--format text", json: "--format json", vtt: "--format vtt", concat: "--format concat" },
  );
  withRuleOptions(withPluginOption(command)).action(async (file: string, options: Options) => {
    const format = formatOf(options);
    if (format === "concat" && options.video === undefined)
      command.error("error: a concat list needs --video, the recording to cut.");
    await writeOutput(formatCut(await cutOf(file, options), format, options), options.out);
  });
}

function formatOf({ format, out = "" }: Options): Format {
  return format ?? BY_EXTENSION.get(extname(out).toLowerCase()) ?? "text";
}

function parseLength(text: string): number {
  const seconds = parseSeconds(text);
  if (!seconds || seconds > 86_400)
    throw new InvalidArgumentError("Give a length of up to a day, such as 90 or 1:30.");
  return seconds;
}

function addSync(text: string, earlier: readonly Sync[] = []): Sync[] {
  const [game, video, ...extra] = text.split("=").map((part) => parseSeconds(part.trim()));
  if (game === undefined || video === undefined || extra.length > 0)
    throw new InvalidArgumentError(
      "Give two times, such as 7:30=10:05, or a turn and a time, such as 88=10:05.",
    );
  if (earlier.some(([otherGame, otherVideo]) => (game - otherGame) * (video - otherVideo) < 0))
    throw new InvalidArgumentError(
      "Against an earlier --sync, it has the game run backwards in the recording.",
    );
  return [...earlier, [game, video] as const].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
}

async function cutOf(file: string, options: Options): Promise<Cut> {
  const { seconds, sync = [] } = options;
  const length = seconds === undefined ? [] : [{ director: { highlights: { seconds } } }];
  const rules = [...(await loadRules(options)), ...length];
  const { match, highlights, diagnostics } = await analyzeFile(file, rules, readOptionsOf(options));
  const clock = clockOf(match);
  const points = sync.map(([game, videoSeconds]) => ({
    t: clock.turns ? game : clock.start + game * clock.ticksPerSecond,
    videoSeconds,
  }));
  const clips = clipsOf(highlights, points, clock);
  printDiagnostics(diagnostics.filter(({ severity }) => severity !== "info"));
  if (highlights.length === 0)
    warn("no-highlights", "There are no highlights: nothing happened, or the reel is shorter than one clip.");
  if (clips.length < highlights.length)
    warn(
      "not-recorded",
      `By --sync, the recording lacks ${counted(highlights.length - clips.length, "clip")}.`,
    );
  return { match, clock, points, clips };
}

function formatCut(cut: Cut, format: Format, options: Options): string {
  switch (format) {
    case "text":
      return formatList(cut, options);
    case "json":
      return `${JSON.stringify(toJson(cut, options))}\n`;
    case "chapters":
      return chaptersFor(cut, options);
    case "vtt":
      return formatWebVtt(cuesOf(cut, options));
    case "concat":
      // ffmpeg would look for a relative path beside the list, and take `a:b.mp4` for a protocol.
      return formatConcatList(cuesOf(cut, { ...options, times: "recording" }), resolve(options.video ?? ""));
  }
}

function captionOf({ highlight }: Clip, { spoilers }: Options): string {
  return spoilers ? highlight.caption : highlight.neutralCaption;
}

function cuesOf({ clips }: Cut, options: Options): Cue[] {
  return clips.flatMap((clip) =>
    (options.times === "reel" ? [clip.reel] : clip.recording).map((span) => ({
      ...span,
      text: captionOf(clip, options),
    })),
  );
}

function reelSecondsOf({ clips }: Cut): number {
  return clips.at(-1)?.reel.endSeconds ?? 0;
}

function chaptersFor(cut: Cut, options: Options): string {
  const { match, points, clock, clips } = cut;
  const ofReel = options.times === "reel";
  const videoSeconds = ofReel
    ? reelSecondsOf(cut)
    : (spansOf(match.start, match.end, points, clock).at(-1)?.endSeconds ?? 0);
  // A clip that a pause splits is still one chapter.
  const openings = clips.map((clip) => ({ ...clip, recording: clip.recording.slice(0, 1) }));
  const chapters = chaptersOf(cuesOf({ ...cut, clips: openings }, options), videoSeconds);
  if (chapters.length < FEWEST_CHAPTERS) {
    const rule = `YouTube needs ${FEWEST_CHAPTERS} chapters of ${SHORTEST_CHAPTER_SECONDS} s or more`;
    warn(
      "few-chapters",
      `${rule}, and this ${options.times} has ${chapters.length}. It will show them only as links.`,
    );
  }
  return formatChapters(chapters);
}

/** Times in the recording tell how long the match lasted, so without spoilers they must be asked for. */
function showsRecording({ spoilers, sync, video }: Options): boolean {
  return spoilers || sync !== undefined || video !== undefined;
}

function toJson(cut: Cut, options: Options): object {
  const { game, title, clock, ticksPerSecond } = cut.match;
  return {
    warscore: FORMAT,
    match: { game, title, clock, ticksPerSecond },
    video: options.video ?? null,
    reelSeconds: reelSecondsOf(cut),
    highlights: cut.clips.map((clip) => ({
      ...(options.spoilers ? clip.highlight : { caption: captionOf(clip, options) }),
      ...(options.spoilers && cut.clock.calendar && { year: yearAt(clip.highlight.start, cut.clock) }),
      ...(showsRecording(options) && { recording: clip.recording }),
      reel: clip.reel,
    })),
  };
}

function formatList(cut: Cut, options: Options): string {
  const { clips, clock } = cut;
  if (clips.length === 0) return "";
  const columns: [title: string, shown: boolean, cellOf: (clip: Clip) => string | number][] = [
    ["Reel", true, ({ reel }) => formatSeconds(reel.startSeconds)],
    ["Game", options.spoilers, ({ highlight }) => formatTime(highlight.start, clock)],
    [
      "Recording",
      options.sync !== undefined,
      ({ recording }) => formatSeconds(recording[0]?.startSeconds ?? 0),
    ],
    ["Seconds", true, ({ reel }) => Math.round(reel.endSeconds - reel.startSeconds)],
    [
      "Destroyed",
      options.spoilers && clips.some(({ highlight }) => highlight.value > 0),
      ({ highlight }) => highlight.value,
    ],
    ["Caption", true, (clip) => captionOf(clip, options)],
  ];
  const shown = columns.filter(([, isShown]) => isShown);
  const rows = clips.map((clip) => shown.map(([, , cellOf]) => cellOf(clip)));
  const heading = `${counted(clips.length, "clip")}, ${formatNumber(reelSecondsOf(cut), 1)} s in all`;
  return `${heading}\n${formatTable([shown.map(([title]) => title), ...rows])}`;
}

function warn(code: string, message: string): void {
  printDiagnostics([warning(code, message)]);
}
