// Claims in the past tense, for the story, the summary and the lists of the workbench.
import { formatChance } from "../model/chance.js";
import type { BattleClaim, Cause, Claim, SwingClaim } from "./claims.js";
import { findingOf } from "./findings.js";
import type { TypeLoss } from "./losses.js";
import type { Names } from "./template.js";
import { plainly, type Words } from "./words.js";

const MOST_TYPES = 3;
const KNOWN_FOR_SHARE = 1 / 4;
/** A result names up to this many losers, or one whole team. */
const MOST_LOSERS = 2;

/** Nothing for a claim that has no past tense in the catalogue. `isLong` adds the figures. */
export function reportOf(words: Words, claim: Claim, isLong: boolean): string | undefined {
  const say = (id: string, names?: Names) => words.sentence(id, claim, names);
  const withFigures = (title: string, of: Parameters<typeof figuresOf>[1]) =>
    title && isLong ? words.clauses(title, figuresOf(words, of)) : title;
  switch (claim.type) {
    case "battle": {
      const id = claim.isOpen ? "report_fighting" : claim.isWon ? "report_battle" : "report_draw";
      return withFigures(say(id), claim);
    }
    case "war":
      return withFigures(say(`report_war_${claim.outcome}`), claim);
    case "losses": {
      const detail = words.losses(claim.types, claim.units, isLong ? 2 * MOST_TYPES : MOST_TYPES, true);
      return say("report_losses", { detail: detail || words.word("word_nothing") });
    }
    case "swing":
      return say("report_swing", {
        from: formatChance(claim.from),
        to: formatChance(claim.to),
        cause: swingCause(words, claim),
      });
    case "finding":
      return findingOf(words, claim);
    case "comeback":
      return say("report_comeback", { detail: formatChance(claim.chance), when: words.when(claim.t) });
    case "decided": {
      const { by, t, cause } = claim;
      const lead = say(`report_${by.replace(/-/g, "_")}`, { when: words.when(t), from: words.time(t) });
      if (!lead || !cause) return lead;
      if (cause.type !== "battle") return words.clauses(lead, causeOf(words, cause));
      const won = words.word("cause_won_battle", words.placeOf(cause.battle));
      return words.clauses(lead, won, figuresOf(words, cause.battle));
    }
    case "result":
      return resultOf(words, claim);
    case "fall":
      if (claim.resigned) return say("report_resigned");
      return say(claim.against.length > 0 ? "report_conquered" : "report_eliminated");
    case "lead":
      return say(claim.against.length > 0 ? "report_overtook" : "report_ahead");
    case "city":
      if (claim.entry === "city_ceded" && claim.against.length === 0) return undefined;
      return words.has(`report_${claim.entry}`) ? say(`report_${claim.entry}`) : undefined;
    case "character":
      return deedsOf(words, claim);
    default:
      return undefined;
  }
}

/** "in the battle at Kish" or, where nothing is known to have caused it, how long it took. */
export function swingCause(words: Words, { start, t, cause }: SwingClaim): string {
  if (cause) return causeOf(words, cause);
  const [from, to] = [words.time(start), words.time(t)];
  return from === to ? words.when(t) : words.word("cause_between", { from, to });
}

function causeOf(words: Words, cause: Cause): string {
  if (cause.type === "part") return words.word("cause_part", { detail: plainly(cause.name) });
  if (cause.type === "battle")
    return words.word(cause.isLost ? "cause_lost_battle" : "cause_battle", words.placeOf(cause.battle));
  const detail = cause.name ?? words.word("word_city");
  return words.word(`cause_${cause.type}`, { player: words.nameOf([cause.player]), detail });
}

/** "losing 300 in value against 1,250, gaining 2 cities and 30 plots". Gains are on balance. */
export function figuresOf(words: Words, claim: BattleClaim | Extract<Claim, { type: "war" }>): string {
  const { plots = 0, lost } = claim;
  const cities = claim.type === "war" ? claim.cities : 0;
  const moved = (sign: number) =>
    words.list([words.count("word_town", sign * cities), words.count("word_plot", sign * plots)]);
  const losses = { count: words.number(lost[0]), detail: words.number(lost[1]) };
  return words.clauses(
    lost[0] + lost[1] > 0 ? words.word("report_losing", losses) : "",
    words.word("report_gaining", { detail: moved(1) }),
    words.word("report_giving_up", { detail: moved(-1) }),
  );
}

function deedsOf(words: Words, claim: Extract<Claim, { type: "character" }>): string {
  const { players, subjects: [own, slayer] = [], unitType, kills, victim, moments, fate } = claim;
  // Two love affairs are not what a slayer of sixty is known for.
  const types = moments
    .filter(([, count]) => count >= KNOWN_FOR_SHARE * kills)
    .map(([id, count]): TypeLoss => [plainly(id), count, count]);
  const killed = { count: words.number(victim ? kills - 1 : kills), detail: victim ?? undefined };
  const deeds = words.clauses(
    kills > 0
      ? words.word(!victim ? "deed_kills" : kills > 1 ? "deed_kills_named" : "deed_kill", killed)
      : "",
    words.word("deed_moments", { detail: words.losses(types, 0, MOST_TYPES) }),
    words.word(slayer ? "deed_slain" : `deed_${fate}`, { related: slayer?.name }),
  );
  const subject =
    words.word("word_aside", { subject: own?.name, detail: unitType ?? undefined }) || own?.name;
  return words.word("report_character", { subject, player: words.nameOf(players), detail: deeds });
}

function resultOf(words: Words, claim: Extract<Claim, { type: "result" }>): string {
  const { t, result, against, detail, leaders } = claim;
  const namesLosers = against.length > 0 && (against.length <= MOST_LOSERS || words.isTeam(against));
  const subject = words.sentence(
    result === "win" && namesLosers ? "report_beat" : `report_${result}`,
    claim,
    {
      when: words.when(t),
      cause: words.word("cause_victory", { detail }),
    },
  );
  if (!leaders || !subject) return subject;
  const { sides, by, since } = leaders;
  const lead = by === "odds" ? "report_favoured" : since === null ? "report_leading" : "report_leading_since";
  const id = result === "win" ? `report_upset_${by}` : sides.length > 1 ? "report_level" : lead;
  return words.sentence(id, { ...claim, players: sides.flat() }, { subject, from: words.time(since ?? t) });
}
