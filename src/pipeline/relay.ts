// A host keeps a match's methods, while the systems that answer them are made anew if the match starts at a date.

type Method = (...given: unknown[]) => unknown;
/** Queries, and groups of controls such as `director`. */
type Methods = Readonly<Record<string, Method | Readonly<Record<string, Method>>>>;

/** One use of a control, as JSON. */
export type Act = readonly [group: string, name: string, given: readonly unknown[]];

export class Relay {
  private readonly onAct: (act: Act) => void;
  private target: Methods = {};

  constructor(onAct: (act: Act) => void) {
    this.onAct = onAct;
  }

  /** Gives methods that call those of `target`, as all that it gave before now do. `acts` are done again there. */
  leadTo(target: object, acts: readonly Act[] = []): object {
    this.target = target as Methods;
    // JSON has made `null` of an argument that was left out.
    for (const [group, name, given] of acts) this.call([group, name, given.map((each) => each ?? undefined)]);
    return mapKeys(target, (key) => {
      const methods = this.target[key] ?? {};
      if (typeof methods === "function") {
        const query: Method = (...given) => (this.target[key] as Method)(...given);
        return Object.defineProperty(query, "length", { value: methods.length });
      }
      return mapKeys(methods, (name) => (...given: unknown[]) => {
        const answer = this.call([key, name, given]);
        // One that answers is a query, and has changed nothing.
        if (answer === undefined) this.onAct([key, name, given]);
        return answer;
      });
    });
  }

  private call([group, name, given]: Act): unknown {
    return (this.target[group] as Readonly<Record<string, Method>> | undefined)?.[name]?.(...given);
  }
}

function mapKeys(source: object, valueOf: (key: string) => unknown): object {
  return Object.fromEntries(Object.keys(source).map((key) => [key, valueOf(key)]));
}
