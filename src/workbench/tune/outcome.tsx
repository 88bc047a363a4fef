// Beside the form: what a change does to the open match, or to a staged one.
import type { ComponentChildren } from "preact";
import type { ResolvedRules } from "../../rules/rules.js";
import type { Bench } from "../../trying/game-presets.js";
import { NoAnswer } from "../calculate/fields.js";
import { useLasting } from "../hooks.js";
import { BorderBench } from "../try/border-bench.js";
import { CellBench } from "../try/cell-bench.js";
import type { WorkStore } from "../work/work-store.js";
import { useTuning } from "./setting.js";

const INVITATIONS: Record<Bench, string> = { victoryCells: "Stage a fight", influence: "Move a border" };
const BENCHES = Object.keys(INVITATIONS) as Bench[];

interface OutcomeProps {
  readonly work: WorkStore;
  readonly unedited: ResolvedRules;
  /** The form's tab. */
  readonly section: string;
  readonly onChoose: (section: string) => void;
  /** What moved in the open match, if there is one. */
  readonly children: ComponentChildren;
}

export function Outcome({ work, unedited, section, onChoose, children }: OutcomeProps) {
  const { rules, problems } = useTuning().tuner;
  const [prefersBench, setPrefersBench] = useLasting("bench", false);
  const bench = BENCHES.find((each) => each === section);
  if (!bench)
    return children ? (
      <>{children}</>
    ) : (
      <div class="card bench-invitation">
        <p>
          Open a match to see what these settings do. Victory cells and influence need none: drop a mod’s INI
          or XML file, or try the rules as they are.
        </p>
        <div class="buttons">
          {BENCHES.map((each) => (
            <button type="button" key={each} onClick={() => onChoose(each)}>
              {INVITATIONS[each]}
            </button>
          ))}
        </div>
      </div>
    );
  return (
    <>
      {children && (
        <div class="segments bench-choice" role="group" aria-label="Try the rules on">
          {[false, true].map((staged) => (
            <button
              type="button"
              key={staged}
              aria-pressed={staged === prefersBench}
              onClick={() => setPrefersBench(staged)}
            >
              {staged ? INVITATIONS[bench] : "This match"}
            </button>
          ))}
        </div>
      )}
      {children && !prefersBench ? (
        children
      ) : (
        <div class="card bench">
          {problems.length > 0 ? (
            <NoAnswer>These rules have an error, so nothing can be played under them.</NoAnswer>
          ) : bench === "victoryCells" ? (
            <CellBench work={work} rules={rules[bench]} unedited={unedited[bench]} />
          ) : (
            <BorderBench work={work} rules={rules[bench]} unedited={unedited[bench]} />
          )}
        </div>
      )}
    </>
  );
}
