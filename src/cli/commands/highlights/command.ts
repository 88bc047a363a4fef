import { extname, resolve } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { FEWEST_CHAPTERS, formatChapters, SHORTEST_CHAPTER_SECONDS } from "../../../export/chapters.js";
import { formatConcatList } from "../../../export/concat-list.js";
import { formatWebVtt } from "../../../export/subtitles.js";
import { counted } from "../../../export/text.js";
import { clipsOf, parseSeconds } from "../../../export/video-sync.js";
import { clockOf } from "../../../model/clock.js";
import { warning } from "../../../model/diagnostics.js";
import { analyzeFile } from "../../../node/analyze-file.js";
import { writes } from "../../endings.js";
import { printDiagnostics, writeOutput } from "../../../node/files.js";
import { loadRules, type RuleOptions, withPluginOption, withRuleOptions } from "../../read-options.js";
import {
  type Cut,
  chaptersFor,
  cuesOf,
  formatList,
  type ReelOptions,
  toJson,
} from "../../../export/reel-files.js";
import { examples, reject } from "../../arguments.js";

const FORMATS = ["text", "json", "chapters", "vtt", "concat"] as const;
type Format = (typeof FORMATS)[number];

const BY_EXTENSION = new Map<string, Format>([
  [".json", "json"],
  [".vtt", "vtt"],
  [".ffconcat", "concat"],
]);

/** `game` is in seconds on the game's clock, or in turns. */
type Sync = readonly [game: number, videoSeconds: number];

interface Options extends RuleOptions, ReelOptions {
  readonly seconds?: number;
  readonly format?: Format;
  readonly out?: string;
  readonly sync?: readonly Sync[];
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
  return seconds && seconds <= 86_400 ? seconds : reject("a length of up to a day, such as 90 or 1:30");
}

function addSync(text: string, earlier: readonly Sync[] = []): Sync[] {
  const [game, video, ...extra] = text.split("=").map((part) => parseSeconds(part.trim()));
  if (game === undefined || video === undefined || extra.length > 0)
    reject("two times, such as 7:30=10:05, or a turn and a time, such as 88=10:05");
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
  const { match, highlights, diagnostics } = await analyzeFile(file, rules, options);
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
      return formatCheckedChapters(cut, options);
    case "vtt":
      return formatWebVtt(cuesOf(cut, options));
    case "concat":
      // ffmpeg would look for a relative path beside the list, and take `a:b.mp4` for a protocol.
      return formatConcatList(cuesOf(cut, { ...options, times: "recording" }), resolve(options.video ?? ""));
  }
}

function formatCheckedChapters(cut: Cut, options: Options): string {
  const chapters = chaptersFor(cut, options);
  if (chapters.length < FEWEST_CHAPTERS) {
    const rule = `YouTube needs ${FEWEST_CHAPTERS} chapters of ${SHORTEST_CHAPTER_SECONDS} s or more`;
    warn(
      "few-chapters",
      `${rule}, and this ${options.times} has ${chapters.length}. It will show them only as links.`,
    );
  }
  return formatChapters(chapters);
}

function warn(code: string, message: string): void {
  printDiagnostics([warning(code, message)]);
}
