import { useState } from "preact/hooks";
import { Icon } from "./controls/icon.js";
import { useWindowEvent } from "./hooks.js";

interface PickerProps {
  readonly onFiles: (files: File[]) => void;
}

export function FilePicker({ onFiles, label }: PickerProps & { label: string }) {
  return (
    <label class="button primary picker">
      <Icon name="open" /> <span>{label}</span>
      <input
        type="file"
        multiple
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          // Otherwise the same file could not be picked again after editing it.
          currentTarget.value = "";
          if (files.length > 0) onFiles(files);
        }}
      />
    </label>
  );
}

/** Makes the whole window a place to drop files on. */
export function DropZone({ onFiles }: PickerProps) {
  const [over, setOver] = useState(false);
  function onDrag(event: DragEvent) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setOver(event.type === "dragover" || (event.type === "dragleave" && event.relatedTarget !== null));
    if (event.type === "drop") onFiles([...event.dataTransfer.files]);
  }
  useWindowEvent("dragover", onDrag);
  useWindowEvent("dragleave", onDrag);
  useWindowEvent("drop", onDrag);
  return over ? <div class="drop-zone">Drop a match or a rule file</div> : null;
}
