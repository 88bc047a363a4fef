import { Menu } from "../controls/menu.js";
import { LAYERS, type Layer } from "./layers.js";

interface LayerMenuProps {
  readonly offered: readonly Layer[];
  readonly shown: ReadonlySet<Layer>;
  readonly onToggle: (layer: Layer) => void;
}

export function LayerMenu({ offered, shown, onToggle }: LayerMenuProps) {
  return (
    <Menu icon="layers" label="Layers">
      {offered.map((layer) => (
        <label key={layer}>
          <input type="checkbox" checked={shown.has(layer)} onChange={() => onToggle(layer)} />
          {LAYERS[layer]}
        </label>
      ))}
    </Menu>
  );
}
