// A browser drops the keyboard's focus to the top of the page when its element is moved, removed or disabled.
// Panels here redraw under it all the time, so it is put back in one place and no list has to care.

const CONTROLS = ":is(a[href], button, input, select, textarea, summary, [tabindex]):not(:disabled)";

/** From now on, a focus that is lost within `page` goes to the same control, its redrawn copy or its neighbour. */
export function keepFocus(page: HTMLElement): void {
  let focused: HTMLElement | undefined;
  let isPointing = false;
  // When what a range lies in is removed, the range stays behind in the gap.
  const place = document.createRange();

  function note() {
    const active = document.activeElement;
    // After a click, Space must go on playing the match, and not press whatever came next.
    focused = !isPointing && active instanceof HTMLElement && page.contains(active) ? active : undefined;
    if (!focused) return;
    place.setStart(focused, 0);
    place.collapse(true);
  }
  for (const type of ["keydown", "pointerdown", "focusin"])
    addEventListener(
      type,
      () => {
        if (type !== "focusin") isPointing = type === "pointerdown";
        note();
      },
      true,
    );

  new MutationObserver((changes) => {
    const lost = focused;
    if (!lost || (document.activeElement !== lost && document.activeElement !== document.body)) return;
    if (lost.matches(":disabled")) {
      // Not its neighbour, or a key that is held on Undo would go on to Redo.
      lost.parentElement?.setAttribute("tabindex", "-1");
      lost.parentElement?.focus({ preventScroll: true });
    } else if (nodesIn(changes, "removedNodes").some((node) => node.contains(lost))) {
      const heir = lost.isConnected ? lost : (copyIn(changes, lost) ?? neighbourOf(place));
      heir?.focus({ preventScroll: true });
    } else return;
    note();
  }).observe(page, { subtree: true, childList: true, attributeFilter: ["disabled"] });
}

function nodesIn(changes: readonly MutationRecord[], kind: "addedNodes" | "removedNodes"): Node[] {
  return changes.flatMap((change) => [...change[kind]]);
}

/** As when a row goes from one list to another. */
function copyIn(changes: readonly MutationRecord[], lost: HTMLElement): HTMLElement | undefined {
  const nameOf = (control: Element) =>
    [
      control.tagName,
      control.getAttribute("name"),
      control.getAttribute("aria-label"),
      control.textContent,
    ].join();
  const added = nodesIn(changes, "addedNodes");
  return controlsIn(document.body).find(
    (control) => nameOf(control) === nameOf(lost) && added.some((node) => node.contains(control)),
  );
}

/** The next control, or else the one before, in the smallest part of the page that still has any. */
function neighbourOf(place: Range): HTMLElement | undefined {
  for (let part: Node | null = place.startContainer; part instanceof Element; part = part.parentNode) {
    const controls = controlsIn(part);
    const near = controls.find((control) => place.comparePoint(control, 0) >= 0) ?? controls.at(-1);
    if (near) return near;
  }
  return undefined;
}

function controlsIn(part: Element): HTMLElement[] {
  return [...part.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (control) => control.tabIndex >= 0 && control.getClientRects().length > 0,
  );
}
