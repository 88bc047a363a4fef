import type { Header } from "./header.js";

/** How a match counts time, with the header's defaults filled in. */
export interface Clock {
  /** Whether `t` counts turns. Then `ticksPerTurn` is 1, and `ticksPerSecond` only paces playback. */
  readonly turns: boolean;
  readonly start: number;
  readonly ticksPerSecond: number;
  readonly ticksPerTurn: number;
}

export function clockOf(header: Pick<Header, "clock" | "start" | "ticksPerSecond" | "ticksPerTurn">): Clock {
  const { clock, start = 0, ticksPerSecond = 1, ticksPerTurn = ticksPerSecond } = header;
  const turns = clock === "turns";
  return { turns, start, ticksPerSecond, ticksPerTurn: turns ? 1 : ticksPerTurn };
}

/** A tick as a player would say it: `12:05`, `1:02:05` or `turn 88`. */
export function formatTime(t: number, clock: Clock): string {
  return clock.turns ? `turn ${Math.floor(t)}` : formatSeconds((t - clock.start) / clock.ticksPerSecond);
}

/** `0:07`, `12:05` or `1:02:05`, rounded down as a game's clock does. */
export function formatSeconds(seconds: number): string {
  // The nudge keeps a whole second, which a division by 22.4 can miss by a hair, from showing as the one before.
  const whole = Math.floor(Math.max(0, seconds) + 1e-9);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const twoDigits = (n: number) => String(n).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(whole % 60)}`;
}
