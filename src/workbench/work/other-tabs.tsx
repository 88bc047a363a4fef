import { counted } from "../../export/text.js";
import { IconButton } from "../controls/icon.js";
import { baseNameOf } from "../file-names.js";
import type { WorkStore } from "./work-store.js";

/** A new tab goes on from the last one. This is the way back to the rest. */
export function OtherTabs({ work }: { work: WorkStore }) {
  const { otherTabs } = work;
  if (otherTabs.length === 0) return null;
  return (
    <details class="other-tabs">
      <summary>Inputs from {counted(otherTabs.length, "other tab")}</summary>
      <ul>
        {otherTabs.map((copy, index) => {
          const files = [copy.work?.civ4, copy.work?.table].flatMap((file) =>
            file ? baseNameOf(file.name) : [],
          );
          const time = new Date(copy.time).toLocaleString("en-GB", {
            dateStyle: "medium",
            timeStyle: "short",
          });
          const name = `${files.join(", ") || "Typed or staged by hand"}, ${time}`;
          const discard = () =>
            confirm("Discard these inputs? This cannot be undone.") && work.discardTab(copy);
          return (
            <li key={index}>
              <button
                type="button"
                aria-label={`Open the inputs: ${name}`}
                onClick={() => work.openTab(copy)}
              >
                {name}
              </button>
              <IconButton icon="close" label={`Discard the inputs: ${name}`} onClick={discard} />
            </li>
          );
        })}
      </ul>
    </details>
  );
}
