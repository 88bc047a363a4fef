import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { accessibilityFaults, findProgram } from "../../testing/browser.js";
import { toLog, writeScratch } from "../../testing/cli.js";
import { FORD_EVENTS, FORD_HEADER } from "../../testing/ford.js";
import { FORD_ODDS } from "../../testing/odds.js";
import { fordLog, openFord, openLog, pick, press, seek, shown, stepOn } from "../../testing/workbench.js";

const [PICTURE, TIMELAPSE, HIGHLIGHTS, STORY] = [
  "Picture PNG",
  "Timelapse MP4",
  "Highlights MP4",
  "Copy the story Markdown",
];
const VEILED = { hash: "#no-spoilers" };

/** Eight seconds, so that its videos are soon made. Ada's army is an estimate, and kills three of Bo's at 0:04. */
const RAID = [
  { ...FORD_HEADER, title: "The raid" },
  ...FORD_EVENTS.filter(({ t }) => t === 0),
  ...[0, 1, 2, 3, 4].map((second) => ({
    t: 20 * second,
    type: "forces",
    player: "ada",
    groups: [{ at: [20 + 3 * second, 16], value: 500 }],
    estimated: true,
  })),
  ...[80, 82, 84].map((t) => ({
    t,
    type: "death",
    at: [33, 16],
    owner: "bo",
    value: 50,
    killer: { player: "ada" },
  })),
  { t: 160, type: "end", winners: ["ada"] },
];

async function saved(page, button, meanwhile = async () => {}) {
  const coming = page.waitForEvent("download", { timeout: 50_000 });
  await press(page, button);
  await meanwhile();
  const download = await coming;
  return { name: download.suggestedFilename(), path: await download.path() };
}

const run = (program, ...args) =>
  execFileSync(findProgram(program), ["-v", "error", ...args], { maxBuffer: 1e8 });
const probe = (path) => JSON.parse(run("ffprobe", "-of", "json", "-show_streams", path)).streams;

/** Part of a file's first frame from `seconds` on, as the red, green and blue of each pixel. */
function pixelsOf(path, filter = "null", seconds = 0) {
  const bytes = run(
    "ffmpeg",
    "-i",
    path,
    "-ss",
    `${seconds}`,
    "-vf",
    filter,
    "-frames:v",
    "1",
    "-f",
    "rawvideo",
    "-pix_fmt",
    "rgb24",
    "-",
  );
  return Array.from({ length: bytes.length / 3 }, (_, pixel) => [
    ...bytes.subarray(3 * pixel, 3 * pixel + 3),
  ]);
}

/** Keeps what is written on the canvases that are saved: a text for each picture, and for each frame of a video. */
async function watchWords(page) {
  await page.evaluate(() => {
    const pens = CanvasRenderingContext2D.prototype;
    const { fillText, setTransform } = pens;
    const { toBlob } = HTMLCanvasElement.prototype;
    globalThis.sheets = [];
    pens.setTransform = function (...args) {
      this.canvas.words = [];
      setTransform.apply(this, args);
    };
    pens.fillText = function (text, x, y) {
      const { width } = this.measureText(text);
      const right = this.getTransform().a * (this.textAlign === "left" ? x + width : x);
      const isCut = right > this.canvas.width || this.getTransform().d * y > this.canvas.height;
      this.canvas.words?.push(isCut ? "OFF THE SHEET" : text);
      fillText.call(this, text, x, y);
    };
    HTMLCanvasElement.prototype.toBlob = function (...args) {
      sheets.push(this.words.join(" "));
      toBlob.apply(this, args);
    };
    globalThis.VideoFrame = class extends VideoFrame {
      constructor(canvas, options) {
        super(canvas, options);
        sheets.push(canvas.words.join(" "));
      }
    };
  });
  return () => page.evaluate(() => sheets.splice(0));
}

/** The encoder is not asked about until the result is called, so a video cannot be over too soon. */
async function holdEncoder(page) {
  await page.evaluate(() => {
    const { isConfigSupported } = VideoEncoder;
    const held = new Promise((resume) => (globalThis.release = resume));
    VideoEncoder.isConfigSupported = (config) =>
      held.then(() => isConfigSupported.call(VideoEncoder, config));
  });
  return () => page.evaluate(() => release());
}

test("the picture has the result, the story, the scores and the map at the playhead", async () => {
  const page = await openFord();
  const words = await watchWords(page);
  const { name, path } = await saved(page, PICTURE);
  expect(name).toBe("ford.png");
  expect(probe(path)).toMatchObject([{ codec_name: "png", width: 1200 }]);
  const [text] = await words();
  expect(text).toMatch(
    /^The ford warscore Ada beat Bo .*4:00\. The map at \S+ Score 0:00 4:00 Ada 100 Bo 40 /,
  );
  const story = await page.locator("section:has(h2:text('The story')) .row").allInnerTexts();
  expect(story.length).toBeGreaterThan(0);
  for (const line of story) expect(text).toContain(line.split("\n")[0]);

  // The land at the map's left edge is Ada's red until 2:30, and then Bo's blue.
  const redness = async (seconds) => {
    await seek(page, seconds);
    const [[red, , blue]] = pixelsOf((await saved(page, PICTURE)).path, "crop=40:60:60:390,scale=1:1");
    return red - blue;
  };
  expect(await redness(100)).toBeGreaterThan(30);
  expect(await redness(200)).toBeLessThan(0);
});

test("the picture follows the theme, and charts the odds if there are any", async () => {
  const header = { ...FORD_HEADER, rules: { ...FORD_HEADER.rules, ...FORD_ODDS } };
  const page = await openLog("ford-odds", [header, ...FORD_EVENTS], { colorScheme: "dark" });
  const words = await watchWords(page);
  const corner = async () => pixelsOf((await saved(page, PICTURE)).path, "crop=1:1:0:0");
  expect(await corner()).toEqual([[0x18, 0x1c, 0x23]]);
  expect((await words())[0]).toContain("Chance to win 0:00 4:00 Ada 100% Bo 0%");
  await press(page, "Light theme");
  expect(await corner()).toEqual([[255, 255, 255]]);
});

test("a picture needs no map and no result, and holds a crowd with long names", async () => {
  const players = Array.from({ length: 40 }, (_, seat) => ({
    id: `p${seat}`,
    name: `${seat}${"W".repeat(90)}`,
  }));
  const stats = [0, 600].flatMap((t) =>
    players.map(({ id }, seat) => ({
      t,
      type: "stats",
      player: id,
      values: { population: seat, income: t },
    })),
  );
  const page = await openLog("crowd", [{ ...FORD_HEADER, map: undefined, players }, ...stats]);
  const words = await watchWords(page);
  await saved(page, PICTURE);
  const [text] = await words();
  expect(text).toMatch(/No result is recorded\. 39W[W ]+… /);
  expect(text).toMatch(/Top 6 of 40 0:00 0:30 39W+… 678 38W+… 676/);
  expect(text).not.toMatch(/OFF THE SHEET|The map/);
  expect(await page.getByRole("button", { name: HIGHLIGHTS }).count()).toBe(0);
});

test("the timelapse is an H.264 film that moves, made without timers or the screen's frames", async () => {
  const page = await openLog("raid", RAID);
  const words = await watchWords(page);
  // As in a tab that is in the background, at its worst.
  await page.evaluate(() => {
    globalThis.setTimeout = globalThis.setInterval = globalThis.requestAnimationFrame = () => 0;
  });
  const { name, path } = await saved(page, TIMELAPSE);
  expect(name).toBe("raid.timelapse.mp4");
  // Eight seconds of play, and four on the result.
  expect(probe(path)).toMatchObject([
    {
      codec_name: "h264",
      pix_fmt: expect.stringMatching(/^yuvj?420p$/),
      width: 1280,
      height: 720,
      nb_frames: "360",
      duration: "12.000000",
    },
  ]);
  const bytes = readFileSync(path);
  expect(bytes.indexOf("moov")).toBeLessThan(bytes.indexOf("mdat"));

  // The map is 14 pixels to a plot, from 24 on. Ada's army marches from plot 20 to plot 32.
  const isArmyAt = (plot, seconds) =>
    pixelsOf(path, `crop=8:4:${27 + 14 * plot}:318,scale=1:1`, seconds)[0][1] < 130;
  expect([isArmyAt(20, 0.9), isArmyAt(32, 0.9), isArmyAt(20, 11), isArmyAt(32, 11)]).toEqual([
    true,
    false,
    false,
    true,
  ]);

  const frames = await words();
  expect(frames[60]).toMatch(/^Army positions are estimates The raid 0:02 .* Ada vs Bo$/);
  expect(frames.findIndex((text) => text.includes("Ada beat Bo"))).toBe(240);
});

test("the reel tells an outcome only once it has come, and is of one match whatever is opened meanwhile", async () => {
  const page = await openLog("raid", RAID);
  const words = await watchWords(page);
  const release = await holdEncoder(page);
  const { name, path } = await saved(page, HIGHLIGHTS, async () => {
    await pick(page, fordLog);
    await shown(page, "h1").toBe("The ford");
    await press(page, "Dark theme");
    await press(page, "Tune");
    await shown(page, ".video-progress").toBe("Making the video… Cancel");
    await release();
  });
  expect(name).toBe("raid.highlights.mp4");
  const frames = await words();
  expect(probe(path)).toMatchObject([{ codec_name: "h264", nb_frames: `${frames.length}` }]);
  expect(frames.filter((text) => !text.startsWith("Army positions are estimates The raid "))).toEqual([]);
  const clocks = frames.filter((text) => text.includes("Ada wins")).map((text) => /raid (\S+)/.exec(text)[1]);
  expect(new Set(clocks)).toEqual(new Set(["0:08"]));
  expect(clocks.length).toBeGreaterThanOrEqual(60);
  expect(Math.min(...pixelsOf(path, "crop=4:4:0:0,scale=1:1", 2)[0])).toBeGreaterThan(245);
  await shown(page, ".video-progress").toBe("");
});

test("a video that is cancelled stops and saves nothing, and the next can be made", async () => {
  const page = await openFord();
  const names = [];
  page.on("download", (download) => names.push(download.suggestedFilename()));
  const words = await watchWords(page);
  await press(page, HIGHLIGHTS);
  await page.waitForFunction(() => {
    if (!(document.querySelector(".video-progress progress")?.value > 0)) return false;
    document.querySelector(".video-progress button").click();
    return true;
  });
  await shown(page, ".video-progress").toBe("");
  await words();
  await pick(page, writeScratch("raid.jsonl", toLog(RAID)));
  await saved(page, TIMELAPSE);
  expect(names).toEqual(["raid.timelapse.mp4"]);
  expect(await words()).toHaveLength(360);
});

test.each([
  ["has no encoder", () => delete globalThis.VideoEncoder, "This browser cannot encode H.264 video"],
  [
    "has no H.264",
    () => void (VideoEncoder.isConfigSupported = async () => ({ supported: false })),
    "This browser cannot encode H.264 video",
  ],
  [
    "fails while it encodes",
    () =>
      void (globalThis.VideoEncoder = class extends VideoEncoder {
        encodeQueueSize = 99;
        constructor(listeners) {
          super(listeners);
          this.encode = () => setTimeout(() => listeners.error(new DOMException("The card is busy.")), 50);
        }
      }),
    "The card is busy.",
  ],
])("a browser that %s says so", async (_, cripple, reason) => {
  const page = await openFord();
  await page.evaluate(cripple);
  await press(page, TIMELAPSE);
  await shown(page, "[role=alert]").toContain(`The video could not be made ${reason}`);
  await press(page, "Dismiss");
  await shown(page, "[role=alert], .video-progress").toBe("");
});

test("the story is copied as Markdown, or shown if the clipboard refuses", async () => {
  const page = await openLog("raid", RAID, { permissions: ["clipboard-read", "clipboard-write"] });
  await press(page, STORY);
  await shown(page, ".post [role=status]").toBe("Copied.");
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toMatch(/^\*\*The raid\*\*\n\nAda beat Bo at 0:08/);

  await page.evaluate(() => void (navigator.clipboard.writeText = () => Promise.reject(new Error("No."))));
  await press(page, STORY);
  await shown(page, ".post [role=status]").toContain("The browser refused the clipboard");
  expect(await page.getByLabel("The story as Markdown").inputValue()).toBe(copied);
  await holdEncoder(page);
  await press(page, TIMELAPSE);
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByLabel("No spoilers").check();
  expect(await page.locator(".post textarea").count()).toBe(0);
});

test("without spoilers, two matches that differ only in what is to come give the same files", async () => {
  const early = [FORD_HEADER, ...RAID.slice(1, -1)];
  const made = [];
  for (const [name, late] of [
    ["ada-wins", FORD_EVENTS.filter(({ t }) => t > 200)],
    ["bo-wins", [{ t: 900, type: "end", winners: ["bo"] }]],
  ]) {
    const page = await openLog(name, [...early, ...late], VEILED);
    await shown(page, ".post button:enabled").toBe(PICTURE);
    await stepOn(page, 1);
    await shown(page, ".post button:enabled").toBe(`${PICTURE} ${TIMELAPSE}`);
    await shown(page, ".post h2").toContain("Only as far as you have watched");
    const words = await watchWords(page);
    const [picture, video] = [await saved(page, PICTURE), await saved(page, TIMELAPSE)];
    expect([picture.name, video.name]).toEqual(["The ford.png", "The ford.timelapse.mp4"]);
    expect((await saved(page, "Standings CSV")).name).toBe("The ford.standings.csv");
    made.push([readFileSync(picture.path, "base64"), await words()]);
  }
  expect(made[0]).toEqual(made[1]);
  expect(made[0][1][0]).toBe(
    "The ford warscore Ada vs Bo The map at 0:10 · Army positions are estimates Score 0:00 0:10 Bo 40 Ada 25",
  );
});

test("the page carries the licence of the library that packs its videos", async () => {
  const page = await openFord();
  expect(await page.locator("footer pre").textContent()).toMatch(
    /mediabunny \S+\n\nMozilla Public License Version 2\.0/,
  );
});
