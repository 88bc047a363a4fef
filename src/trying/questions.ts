// The numbers that a modder may ask about, for the command line and the page alike.
const RANGES = {
  kills: [1, 1e6, "whole"],
  deaths: [0, 1e6, "whole"],
  heroes: [0, 1e6, "whole"],
  seconds: [0, 600],
  perSecond: [0.01, 1e6],
  culture: [1, 1e9, "whole"],
  experience: [0, 1e4, "whole"],
  population: [1, 1000, "whole"],
} as const;
export type Asked = keyof typeof RANGES;

export function isAllowed(name: Asked, text: string): boolean {
  const [least, most, whole] = RANGES[name];
  const value = text.trim() === "" ? Number.NaN : Number(text);
  return value >= least && value <= most && (!whole || Number.isInteger(value));
}

export function wantedFor(name: Asked): string {
  const [least, most, whole] = RANGES[name];
  return `a ${whole ? "whole " : ""}number from ${least} to ${most}`;
}
