import type { ComponentChildren } from "preact";
import { IconButton } from "../controls/icon.js";

interface MapChipProps {
  /** The name of its button. */
  readonly closing: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** Says what the viewer has asked the map to dwell on, and lets it go. */
export function MapChip({ closing, onClose, children }: MapChipProps) {
  return (
    <div class="map-chip">
      {children}
      <IconButton icon="close" label={closing} onClick={onClose} />
    </div>
  );
}
