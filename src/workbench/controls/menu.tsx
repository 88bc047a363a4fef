import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { useWindowEvent } from "../hooks.js";
import { Icon, type IconName } from "./icon.js";

interface MenuProps {
  readonly icon: IconName;
  readonly label: string;
  readonly count?: number;
  /** Drawn only while it is open. */
  readonly children: ComponentChildren;
}

/** It closes on Escape, or on a press anywhere else. */
export function Menu({ icon, label, count = 0, children }: MenuProps) {
  const [open, setOpen] = useState(false);
  const menu = useRef<HTMLDetailsElement>(null);
  const close = () => menu.current?.removeAttribute("open");
  useWindowEvent("pointerdown", ({ target }) => menu.current?.contains(target as Node) || close());
  useWindowEvent("keydown", ({ key }) => key === "Escape" && close());
  return (
    <details class="menu" ref={menu} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary aria-label={count > 0 ? `${label} ${count}` : label}>
        <Icon name={icon} /> <span class="roomy">{label}</span>
        {count > 0 && <span class="count"> {count}</span>}
      </summary>
      {open && <div class="menu-list">{children}</div>}
    </details>
  );
}
