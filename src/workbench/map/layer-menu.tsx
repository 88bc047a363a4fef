import { useEffect, useRef } from "preact/hooks";
import { Icon } from "../controls/icon.js";
import { LAYERS, type Layer } from "./layers.js";

interface LayerMenuProps {
  readonly offered: readonly Layer[];
  readonly shown: ReadonlySet<Layer>;
  readonly onToggle: (layer: Layer) => void;
}

/** It closes on Escape, or on a press anywhere else. */
export function LayerMenu({ offered, shown, onToggle }: LayerMenuProps) {
  const menu = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    const listening = new AbortController();
    const close = () => menu.current?.removeAttribute("open");
    addEventListener(
      "pointerdown",
      ({ target }) => menu.current?.contains(target as Node) || close(),
      listening,
    );
    addEventListener("keydown", ({ key }) => key === "Escape" && close(), listening);
    return () => listening.abort();
  }, []);
  return (
    <details class="menu" ref={menu}>
      <summary>
        <Icon name="layers" /> Layers
      </summary>
      <div class="menu-list">
        {offered.map((layer) => (
          <label key={layer}>
            <input type="checkbox" checked={shown.has(layer)} onChange={() => onToggle(layer)} />
            {LAYERS[layer]}
          </label>
        ))}
      </div>
    </details>
  );
}
