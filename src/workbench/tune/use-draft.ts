import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { same } from "../work/paths.js";

const PAUSE_MILLISECONDS = 250;

/**
 * What is being typed into a field. It is offered to `commit` after a pause, which returns what is wrong with it, if
 * anything. It is replaced when `value` changes for another reason, but never under the typist's fingers.
 */
export function useDraft<Draft>(value: Draft, commit: (draft: Draft) => string | undefined) {
  const [draft, setDraft] = useState(value);
  const [problem, setProblem] = useState<string | undefined>(undefined);
  const state = useRef({ commit, committed: false, timer: 0 }).current;
  state.commit = commit;
  useLayoutEffect(() => {
    if (state.committed) return;
    setDraft(value);
    setProblem(undefined);
  }, [JSON.stringify(value)]);
  useLayoutEffect(() => {
    state.committed = false;
  });

  function type(typed: Draft) {
    setDraft(typed);
    clearTimeout(state.timer);
    state.timer = window.setTimeout(() => {
      const found = state.commit(typed);
      state.committed = found === undefined && !same(typed, value);
      setProblem(found);
    }, PAUSE_MILLISECONDS);
  }
  return { draft, problem, type };
}
