// What the two benches share.
import type { ComponentChildren } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { formatNumber } from "../../export/text.js";
import type { Figure } from "../../export/trial-figures.js";
import { type Asked, isAllowed, wantedFor } from "../../trying/questions.js";
import { type Side, SIDES } from "../../trying/sides.js";
import { assignColors, type Colors } from "../colors.js";
import { Emblem } from "../controls/emblem.js";
import { DarkContext } from "../viewing.js";
import { same } from "../work/paths.js";
import type { WorkStore } from "../work/work-store.js";

export interface BenchProps<Rules> {
  readonly work: WorkStore;
  readonly rules: Rules;
  /** The same without the user's edits, unless they cannot stand alone. */
  readonly unedited: Rules;
}

/** More could not be played again at each keystroke. */
export const MOST_STAGED = 1000;

export type SideColors = Readonly<Record<Side, Colors>>;

export function useSideColors(attacker = "Attacker", defender = "Defender"): SideColors {
  const dark = useContext(DarkContext);
  return useMemo(() => {
    const colorsOf = assignColors(
      [
        { id: "attacker", name: attacker, color: "#2f6fde", role: "player" },
        { id: "defender", name: defender, color: "#d9622b", role: "player" },
      ],
      dark,
    );
    return { attacker: colorsOf("attacker"), defender: colorsOf("defender") };
  }, [attacker, defender, dark]);
}

interface StagingProps {
  readonly colors: SideColors;
  readonly side: Side;
  readonly onChoose: (side: Side) => void;
  /** How many are staged. */
  readonly clicks: number;
  readonly onClear: () => void;
  /** Why a click would stage nothing, other than a full map. */
  readonly problem?: string | undefined;
  /** The choice of what a click does. */
  readonly children: ComponentChildren;
}

/** The controls above either map. */
export function Staging({ colors, side, onChoose, clicks, onClear, problem, children }: StagingProps) {
  const full =
    clicks >= MOST_STAGED ? `The map holds ${MOST_STAGED} clicks. Clear it to stage more.` : undefined;
  return (
    <>
      <div class="bench-row">
        <div class="segments" role="group" aria-label="Who strikes">
          {SIDES.map((each) => (
            <button type="button" key={each} aria-pressed={each === side} onClick={() => onChoose(each)}>
              <Emblem colors={colors[each]} /> <bdi>{colors[each].name}</bdi>
            </button>
          ))}
        </div>
        {children}
        <button type="button" disabled={clicks === 0} onClick={onClear}>
          Clear
        </button>
      </div>
      <Problem>{problem ?? full}</Problem>
    </>
  );
}

const LABELS: Record<Asked, string> = {
  kills: "Kills a click",
  deaths: "Own losses",
  heroes: "Heroes killed",
  seconds: "Over seconds",
  perSecond: "Or kills a second",
  culture: "Culture a plot",
  experience: "Experience",
  population: "City size",
};

/** A number that the user may type. One that is not allowed has no `value`, and its field says why. */
export function askedOf(work: WorkStore, name: Asked, placeholder = "") {
  const text = work.now.typed[`try.${name}`] ?? "";
  const value = isAllowed(name, text) ? Number(text) : undefined;
  const problem =
    text !== "" && value === undefined ? `${LABELS[name]} is ${text}; give ${wantedFor(name)}.` : undefined;
  const field = (
    <label class="field">
      {LABELS[name]}
      <input
        type="number"
        step="any"
        value={text}
        placeholder={placeholder}
        aria-invalid={problem !== undefined}
        onInput={({ currentTarget }) => work.type(`try.${name}`, currentTarget.value)}
      />
    </label>
  );
  return { value, problem, field };
}

export function Problem({ children }: { children: string | undefined }) {
  return children ? (
    <p class="problem" role="alert">
      {children}
    </p>
  ) : null;
}

/** A figure, and what it was before the user's edits. */
export function figureOf(is: Figure | undefined, was: Figure | undefined): ComponentChildren {
  const textOf = (figure: Figure = "") => (typeof figure === "number" ? formatNumber(figure) : figure);
  return (
    <>
      {was !== undefined && was !== is && <span class="aside">{textOf(was)} → </span>}
      {was === is ? textOf(is) : <strong>{textOf(is)}</strong>}
    </>
  );
}

/** As `useMemo`, for plain data that is made anew at each draw. */
export function useSame<T>(work: () => T, inputs: readonly unknown[]): T {
  return useMemo(work, [JSON.stringify(inputs)]);
}

/** The answer to a question under the rules, and under the unedited ones. Until there is an edit, they are played once. */
export function useAnswers<Rules, Question, Answer>(
  play: (rules: Rules, question: Question) => Answer,
  { rules, unedited }: BenchProps<Rules>,
  question: Question,
): { is: Answer; was: Answer } {
  const was = useSame(() => play(unedited, question), [unedited, question]);
  const is = useSame(() => (same(rules, unedited) ? was : play(rules, question)), [rules, question]);
  return { is, was };
}
