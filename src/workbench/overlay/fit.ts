// Keeps the panels and the caption whole and apart, whatever the options and the names. The style sheet has several
// arrangements. The first that fits is taken, and if none does, everything is made smaller.

/** Whether the cards stand in line with the board or beside it, and the caption beside those or across the screen. */
const ARRANGEMENTS = [
  "in-line caption-beside",
  "abreast caption-beside",
  "in-line caption-across",
  "abreast caption-across",
];
const SHRINK = 0.96;
const SMALLEST = 0.1;

export class Fitter {
  private tried = 0;

  /** Until this is called, a choice is kept for as long as it fits, so that the overlay does not jump to and fro. */
  forget(): void {
    this.tried = 0;
  }

  fit(overlay: Element): void {
    for (; ; this.tried++) {
      const shrink = SHRINK ** Math.floor(this.tried / ARRANGEMENTS.length);
      document.documentElement.style.setProperty("--shrink", String(shrink));
      document.body.className = ARRANGEMENTS[this.tried % ARRANGEMENTS.length] ?? "";
      if (shrink <= SMALLEST || holdsItsParts(overlay)) return;
    }
  }
}

/** The parts are cells of a grid, and so cannot overlap. They can only spill over its edge. */
function holdsItsParts(overlay: Element): boolean {
  const room = overlay.getBoundingClientRect();
  return [...overlay.children].every((part) => {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    return Math.min(left - room.left, room.right - right, top - room.top, room.bottom - bottom) > -0.5;
  });
}
