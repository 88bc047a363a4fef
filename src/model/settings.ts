// A setting carries its default, range, unit and description where it is declared. Validation, JSON Schema,
// the rules reference and the workbench's forms are all made from these declarations.
import * as z from "zod/mini";

export interface Range {
  /** 0 unless given. */
  readonly min?: number;
  /** An exclusive lower bound, in place of `min`. */
  readonly above?: number;
  /** 1e9 unless given. */
  readonly max?: number;
  readonly whole?: boolean;
  /** Shown beside the value: "seconds", "plots", "%". */
  readonly unit?: string;
}

export function numberIn({ min = 0, above, max = 1e9, whole }: Range = {}): z.ZodMiniNumber<number> {
  return (whole ? z.int() : z.number()).check(above === undefined ? z.gte(min) : z.gt(above), z.lte(max));
}

export function described<S extends z.ZodMiniType>(schema: S, description: string, unit?: string): S {
  z.globalRegistry.add(schema, unit === undefined ? { description } : { description, unit });
  return schema;
}

export function setting<S extends z.ZodMiniType>(
  schema: S,
  initial: z.util.NoUndefined<z.output<S>>,
  description: string,
  unit?: string,
): z.ZodMiniDefault<S> {
  return described(z._default(schema, initial), description, unit);
}

export function numberSetting(initial: number, description: string, range: Range = {}) {
  return setting(numberIn(range), initial, description, range.unit);
}

/** A number that may be `null`. The description says what `null` means. */
export function nullableSetting(initial: number | null, description: string, range: Range = {}) {
  return setting(z.nullable(numberIn(range)), initial, description, range.unit);
}

/** A number that the match measures for itself, unless the rules give it. `measured` says what it then is. */
export function measuredSetting(description: string, measured: string, range: Range = {}) {
  return nullableSetting(null, `${description} With null, ${measured}.`, range);
}

export function flagSetting(initial: boolean, description: string) {
  return setting(z.boolean(), initial, description);
}

export function choiceSetting<const C extends readonly [string, ...string[]]>(
  choices: C,
  initial: C[number],
  description: string,
): z.ZodMiniDefault<z.ZodMiniType<C[number], C[number]>> {
  return setting<z.ZodMiniType<C[number], C[number]>>(z.enum(choices), initial, description);
}

/** A group of settings that may be left out whole. An unknown key in it is a typo, and is refused. */
export function section<Shape extends z.core.$ZodShape>(description: string, shape: Shape) {
  const group = z.strictObject(shape);
  return described(z.prefault(group, {} as z.util.NoUndefined<z.input<typeof group>>), description);
}

/** For a system whose distances should fit any map. */
export function growBeyondSetting() {
  return nullableSetting(
    null,
    "On a map longer than this, the distances given here grow with it. With null they never do.",
    {
      min: 1,
      unit: "plots",
    },
  );
}

export const plotSizeSetting = nullableSetting(
  null,
  "A plot's side. With null it is 1 on a grid, and elsewhere what keeps the longer side within 256 plots.",
  { min: 1e-3, unit: "map units" },
);

/** Settings as a preset or a user writes them: any key may be left out, at any depth. */
export type Layer<T> = T extends readonly unknown[]
  ? Readonly<T>
  : T extends object
    ? { readonly [K in keyof T]?: Layer<T[K]> }
    : T;
