// An unknown field is passed over, so one that is misspelt would lose its kill or its result in silence.
import { type Diagnostic, quote, warning } from "./diagnostics.js";
import { eventShapes } from "./event-schema.generated.js";
import { isSettings, own, type Settings, type Shape } from "./shape.js";
import { fieldMeantBy } from "./spelling.js";

export const NEAR_FIELD = "near-field";

/** A game that writes more keys than this in one kind of object uses them as data. */
const MOST_KEYS = 256;
const FIRST_EVENTS = 1000;

type Tell = (path: string, meant: string) => void;

/** What to do about one key. With neither `meant` nor `inner`, nothing. */
interface Key {
  /** The field that it may stand for, until that has been told. */
  meant: string | undefined;
  readonly inner: FieldWatch | undefined;
}

/** Watches the objects of one shape, such as deaths, for fields that are nearly theirs. It tells of each once. */
class FieldWatch {
  private readonly fields: Readonly<Record<string, Shape>>;
  private readonly prefix: string;
  private readonly keys = new Map<string, Key>();

  constructor(fields: Shape["properties"] = {}, prefix = "") {
    this.fields = fields;
    this.prefix = prefix;
  }

  look(value: Settings, tell: Tell): void {
    for (const name in value) {
      const key = this.keys.get(name) ?? this.learn(name);
      const { inner, meant } = key;
      if (inner) inner.lookInto(value[name], tell);
      else if (meant !== undefined && !(meant in value) && (value[name] ?? null) !== null) {
        key.meant = undefined;
        tell(this.prefix + name, meant);
      }
    }
  }

  private lookInto(part: unknown, tell: Tell): void {
    if (isSettings(part)) this.look(part, tell);
    else if (Array.isArray(part)) for (const item of part) this.lookInto(item, tell);
  }

  private learn(name: string): Key {
    const field = own(this.fields, name);
    if (!field && this.keys.size >= MOST_KEYS) return { meant: undefined, inner: undefined };
    const { properties } = field?.items ?? field ?? {};
    const key = {
      meant: field ? undefined : fieldMeantBy(name, Object.keys(this.fields)),
      inner: properties && new FieldWatch(properties, `${this.prefix}${name}.`),
    };
    this.keys.set(name, key);
    return key;
  }
}

/** The words that all warnings about one field share, whatever their time. */
export function fieldNamedIn({ message }: Diagnostic): string {
  return message.replace(/, first at .*/, "");
}

export function nearFieldsOfHeader(shape: Shape, header: Settings): Diagnostic[] {
  const found: Diagnostic[] = [];
  new FieldWatch(shape.properties).look(header, (path, meant) => {
    const message = `The header's ${quote(path)} is ignored. Did you mean ${quote(meant)}?`;
    found.push(warning(NEAR_FIELD, message, { path }));
  });
  return found;
}

/**
 * Takes the events of one match as they were given, once each has passed its checks. Of each type it looks at the first
 * thousand, and then at one in `stride`.
 */
export function watchFields(report: (found: Diagnostic) => void, stride = 1): (event: unknown) => void {
  const watches = new Map<string, { readonly fields: FieldWatch; count: number }>();
  return (event) => {
    const { type, t } = event as { type: string; t: number };
    let watch = watches.get(type);
    if (!watch) {
      const shape = own(eventShapes, type);
      if (!shape) return;
      watches.set(type, (watch = { fields: new FieldWatch(shape.properties), count: 0 }));
    }
    if (++watch.count <= FIRST_EVENTS || watch.count % stride === 0)
      watch.fields.look(event as Settings, tellOf(type, t, report));
  };
}

function tellOf(type: string, t: number, report: (found: Diagnostic) => void): Tell {
  return (path, meant) => {
    const message = `${quote(path)} is ignored in ${type} events, first at t = ${t}. Did you mean ${quote(meant)}?`;
    report(warning(NEAR_FIELD, message, { path }));
  };
}
