// What the commands share in declaring their arguments. A value that cannot be parsed is a fault of usage.
import { InvalidArgumentError } from "commander";

/** The closing part of a command's help. */
export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line}`).join("\n")}`;
}

export function reject(wanted: string): never {
  throw new InvalidArgumentError(`Give ${wanted}.`);
}

/** The items of an option such as `1,21,6,0`. Through npm's shim for PowerShell, that arrives as `1 21 6 0`. */
export function itemsOf(text: string): string[] {
  return text.trim().split(/\s*,\s*|\s+/);
}

export const repeated = (value: string, earlier: string[] = []) => [...earlier, value];

export function wholeIn(least: number, most: number, wanted = `a whole number from ${least} to ${most}`) {
  return (text: string) =>
    /^\s*\d+\s*$/.test(text) && Number(text) >= least && Number(text) <= most ? Number(text) : reject(wanted);
}

export function positiveUpTo(most: number, wanted: string) {
  return (text: string) => (Number(text) > 0 && Number(text) <= most ? Number(text) : reject(wanted));
}

/** Players write Emperor and Conquest with capitals, which commander's own choices would refuse. */
export function oneOf<Name extends string>(names: readonly Name[]): (text: string) => Name {
  return (text) => names.find((name) => name === text.toLowerCase()) ?? reject(`one of ${names.join(", ")}`);
}

export function endingIn(...endings: string[]): (path: string) => string {
  return (path) =>
    endings.some((ending) => path.toLowerCase().endsWith(ending))
      ? path
      : reject(`a name that ends in ${endings.join(" or ")}`);
}
