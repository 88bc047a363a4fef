import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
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
    <details class="menu" ref={menu} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary aria-label={count > 0 ? `${label} ${count}` : label}>
        <Icon name={icon} /> <span class="roomy">{label}</span>
        {count > 0 && <span class="count"> {count}</span>}
      </summary>
      {open && <div class="menu-list">{children}</div>}
    </details>
  );
}
