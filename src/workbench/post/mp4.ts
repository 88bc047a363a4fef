// The browser encodes, and mediabunny only packs the result: its own encoding would add half as much again to its code.
import { BufferTarget, EncodedPacket, EncodedVideoPacketSource, Mp4OutputFormat, Output } from "mediabunny";
import { clamp } from "../../model/sorted.js";
import type { Size } from "../map/projection.js";

export interface Film extends Size {
  readonly framesASecond: number;
  /** The number of frames. */
  readonly length: number;
  /** Each is drawn when it is asked for. */
  readonly frames: Iterable<HTMLCanvasElement>;
}

/** H.264 at level 3.1, which holds 720p at 30 frames a second: the High profile, or else Baseline. */
const CODECS = ["avc1.64001f", "avc1.42001f"];
/** Some chats take no file of over 10 MB. A long video is larger all the same, rather than blurred. */
const AIMED_BITS = 8 * 9_000_000;
const BITS_A_SECOND = { least: 600_000, most: 2_500_000 };
/** The stream then describes itself. The description that Firefox gives of the other format is malformed. */
const STREAM = { format: "annexb" } as const;
const KEY_FRAME_SECONDS = 4;
const MOST_WAITING_FRAMES = 4;

/** `undefined` if the browser cannot encode H.264. Throws once `signal` is aborted. */
export async function encodeMp4(
  film: Film,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Blob | undefined> {
  const { framesASecond, length, frames } = film;
  const config = await configFor(film);
  if (!config) return undefined;
  const packets: [EncodedPacket, EncodedVideoChunkMetadata | undefined][] = [];
  let failure: DOMException | undefined;
  let wake: (() => void) | undefined;
  const encoder = new VideoEncoder({
    output: (chunk, about) => packets.push([EncodedPacket.fromEncodedChunk(chunk), about]),
    error(error) {
      failure = error;
      wake?.();
    },
  });
  encoder.ondequeue = () => wake?.();
  try {
    encoder.configure(config);
    const duration = 1e6 / framesASecond;
    let index = 0;
    for (const canvas of frames) {
      const frame = new VideoFrame(canvas, {
        timestamp: Math.round(index * duration),
        duration,
        alpha: "discard",
      });
      encoder.encode(frame, { keyFrame: index % (KEY_FRAME_SECONDS * framesASecond) === 0 });
      frame.close();
      onProgress(++index / length);
      await nextTask();
      while (!failure && encoder.encodeQueueSize > MOST_WAITING_FRAMES)
        await new Promise<void>((resume) => (wake = resume));
      if (failure) throw failure;
      signal.throwIfAborted();
    }
    await encoder.flush();
  } finally {
    if (encoder.state !== "closed") encoder.close();
  }

  const target = new BufferTarget();
  // With its index at the front, a chat can play the file before it has all of it.
  const output = new Output({ format: new Mp4OutputFormat({ fastStart: "in-memory" }), target });
  const track = new EncodedVideoPacketSource("avc");
  output.addVideoTrack(track, { frameRate: framesASecond });
  await output.start();
  for (const [packet, about] of packets) await track.add(packet, about);
  await output.finalize();
  signal.throwIfAborted();
  return new Blob([target.buffer ?? ""]);
}

async function configFor({
  width,
  height,
  framesASecond,
  length,
}: Film): Promise<VideoEncoderConfig | undefined> {
  if (typeof VideoEncoder === "undefined") return undefined;
  const bitrate = Math.round(
    clamp((AIMED_BITS * framesASecond) / length, BITS_A_SECOND.least, BITS_A_SECOND.most),
  );
  for (const codec of CODECS) {
    const config = { codec, width, height, framerate: framesASecond, bitrate, avc: STREAM };
    if ((await VideoEncoder.isConfigSupported(config)).supported) return config;
  }
  return undefined;
}

/** Lets the page answer its user. A tab in the background slows its timers and stops its frames, but not its messages. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.onmessage = () => {
      port1.close();
      resume();
    };
    port2.postMessage(null);
  });
}
