// The only maker of sentences about a match.
import { type Clock, clockOf } from "../model/clock.js";
import { captionPhrase, teaserPhrase } from "./captions.js";
import type { Catalogue } from "./catalogue-schema.js";
import { type Wording, WORDING_KEYS } from "./catalogue.js";
import type { Claim } from "./claims.js";
import { DEFAULT_CATALOGUE } from "./default-catalogue.js";
import { figuresOf, reportOf } from "./reports.js";
import { type NamedPlayer, Words } from "./words.js";

export type Style =
  /** "Ada beats Bo": as it happens, and short, since the viewer sees where. */
  | "caption"
  /** "Ada took Kish from Bo on turn 88": a caption that comes late. */
  | "dated"
  /** "Ada beats Bo in the north, taking out 7 × Knight". */
  | "clip"
  /** "Ada and Bo clash in the north": a clip's name that spoils nothing. */
  | "teaser"
  /** "Ada beat Bo in the north". */
  | "title"
  /** "Ada beat Bo in the north, losing 300 in value against 1,250". */
  | "report"
  /** "losing 300 in value against 1,250": what stands under the title of a battle or a war in a list. */
  | "subtitle";

export class Narrator {
  readonly words: Words;

  /** `players` may go on changing, as the seats of a live match do. */
  constructor(entries: ReadonlyMap<string, Wording>, players: readonly NamedPlayer[], clock: Clock) {
    this.words = new Words(entries, players, clock);
  }

  /** `variant` picks among an entry's variants. The text is empty where the catalogue's label is. */
  say(claim: Claim, style: Style, variant = 0): string {
    const { words } = this;
    if (style === "subtitle") {
      if (claim.type !== "war") return claim.type === "battle" ? figuresOf(words, claim) : "";
      const to = words.time(claim.t);
      const until = to === words.time(claim.start) ? "" : words.word("report_until", { to });
      return words.clauses(until, figuresOf(words, claim));
    }
    if (style === "title" || style === "report")
      return reportOf(words, claim, style === "report") ?? this.say(claim, "clip");
    if (style === "dated") {
      const past = claim.detail === undefined && claim.type === "city" && reportOf(words, claim, false);
      if (past) return words.word("word_dated", { detail: past, when: words.when(claim.t) });
      return words.word("word_late", {
        detail: this.say(claim, "caption", variant),
        from: words.time(claim.t, false),
      });
    }
    const told =
      style === "caption" && claim.place?.type === "region" ? { ...claim, place: undefined } : claim;
    const [entry, names] =
      (style === "teaser" && teaserPhrase(words, told)) || captionPhrase(words, told, style !== "caption");
    const text = words.sentence(entry, told, names, variant);
    if (style !== "clip" || claim.type !== "battle" || !claim.isWon) return text;
    return words.word("word_toll", { subject: text, detail: words.losses(claim.destroyed, 0, 2) }) || text;
  }

  /** The id of the entry that has a claim's caption. */
  entryOf(claim: Claim): string {
    return captionPhrase(this.words, claim, false)[0];
  }

  /** Two claims as one clip's name, or one caption. */
  sayBoth(first: string, then: string): string {
    return this.words.word("word_then", { subject: first.replace(/[.!]+$/, ""), related: then }) || then;
  }
}

/** What an analysis keeps of its catalogue: by id, the wordings that differ from the default ones. */
export type OwnWords = Readonly<Record<string, Wording>>;

const wordingsOf = (catalogue: Catalogue) =>
  Object.values(catalogue)
    .flatMap((domain) => Object.entries(domain))
    .map(([id, { label, action, variantsWithRelated, variantsWithoutRelated }]): [string, Wording] => [
      id,
      { label, action, variantsWithRelated, variantsWithoutRelated },
    ]);
const DEFAULT_WORDINGS = new Map(wordingsOf(DEFAULT_CATALOGUE));

export function ownWordsOf(catalogue: Catalogue): OwnWords {
  const isOwn = ([id, wording]: [string, Wording]) => {
    const usual = DEFAULT_WORDINGS.get(id);
    return (
      !usual ||
      WORDING_KEYS.some(
        (key) => wording[key] !== usual[key] && JSON.stringify(wording[key]) !== JSON.stringify(usual[key]),
      )
    );
  };
  return JSON.parse(
    JSON.stringify(Object.fromEntries([...new Map(wordingsOf(catalogue))].filter(isOwn))),
  ) as OwnWords;
}

/** For the `match` of an analysis. */
export function narratorOf(
  match: Parameters<typeof clockOf>[0] & {
    readonly players: readonly NamedPlayer[];
    readonly words: OwnWords;
  },
): Narrator {
  return new Narrator(
    new Map([...DEFAULT_WORDINGS, ...Object.entries(match.words)]),
    match.players,
    clockOf(match),
  );
}
