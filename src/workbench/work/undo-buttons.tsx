import { Icon } from "../controls/icon.js";
import { useWindowEvent } from "../hooks.js";
import type { WorkStore } from "./work-store.js";

/** With their keys, except in a box of text, which has an undo of its own. */
export function UndoButtons({ work }: { work: WorkStore }) {
  useWindowEvent("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    if ((event.target as Element).matches("textarea, input:not([type=checkbox], [type=range])")) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) work.redo();
    else work.undo();
  });
  return (
    <>
      <button type="button" disabled={!work.canUndo} onClick={() => work.undo()}>
        <Icon name="undo" /> Undo
      </button>
      <button type="button" disabled={!work.canRedo} onClick={() => work.redo()}>
        <Icon name="redo" /> Redo
      </button>
    </>
  );
}
