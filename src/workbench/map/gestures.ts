import type { Point } from "../../model/geometry.js";

export interface Gestures {
  readonly take: () => void;
  readonly release: () => void;
  readonly pan: (pixels: Point) => void;
  /** `about` is counted from the middle of the element. */
  readonly zoom: (factor: number, about?: Point) => void;
  readonly tap: (pixel: Point) => void;
}

/** A press that moves less than this is a tap. */
const SLOP_PIXELS = 4;
const KEY_PIXELS = 60;
const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: [KEY_PIXELS, 0],
  ArrowRight: [-KEY_PIXELS, 0],
  ArrowUp: [0, KEY_PIXELS],
  ArrowDown: [0, -KEY_PIXELS],
};
const ZOOM_KEYS: Partial<Record<string, number>> = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 };

/** Turns the mouse, fingers and keys on an element into gestures. Returns the way to stop. */
export function listenForGestures(element: HTMLElement, on: () => Gestures): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  const pointers = new Map<number, Point>();
  let dragging = false;
  const fromMiddle = ([x, y]: Point): Point => [x - element.clientWidth / 2, y - element.clientHeight / 2];

  function press({ pointerId, offsetX, offsetY, button }: PointerEvent) {
    if (button !== 0) return;
    element.setPointerCapture(pointerId);
    pointers.set(pointerId, [offsetX, offsetY]);
  }
  function move({ pointerId, offsetX: x, offsetY: y }: PointerEvent) {
    const last = pointers.get(pointerId);
    if (!last || (!dragging && Math.hypot(x - last[0], y - last[1]) < SLOP_PIXELS)) return;
    if (!dragging) on().take();
    dragging = true;
    pointers.set(pointerId, [x, y]);
    const other = [...pointers].find(([id]) => id !== pointerId)?.[1];
    const apart = ([fromX, fromY]: Point, [toX, toY]: Point) =>
      Math.max(1, Math.hypot(toX - fromX, toY - fromY));
    if (other) on().zoom(apart(other, [x, y]) / apart(other, last), fromMiddle(other));
    else on().pan([x - last[0], y - last[1]]);
  }
  function lift({ pointerId, offsetX, offsetY, type }: PointerEvent) {
    if (!pointers.delete(pointerId) || pointers.size > 0) return;
    if (dragging) on().release();
    else if (type === "pointerup") on().tap([offsetX, offsetY]);
    dragging = false;
  }
  // The wheel scrolls the page until the map has been clicked. A pinch on a touchpad comes with the control key.
  function wheel(event: WheelEvent) {
    if (!event.ctrlKey && !event.metaKey && document.activeElement !== element) return;
    event.preventDefault();
    const notches = Math.max(-1, Math.min(1, event.deltaY / (event.deltaMode === 0 ? 40 : 1)));
    on().zoom(1.25 ** -notches, fromMiddle([event.offsetX, event.offsetY]));
  }
  function keyDown(event: KeyboardEvent) {
    const [arrow, factor] = [ARROWS[event.key], ZOOM_KEYS[event.key]];
    if (event.ctrlKey || event.metaKey || event.altKey || !(arrow ?? factor)) return;
    event.preventDefault();
    if (factor) on().zoom(factor);
    if (!arrow) return;
    on().take();
    on().pan(arrow);
  }

  element.addEventListener("pointerdown", press, options);
  element.addEventListener("pointermove", move, options);
  element.addEventListener("pointerup", lift, options);
  element.addEventListener("pointercancel", lift, options);
  element.addEventListener("wheel", wheel, options);
  element.addEventListener("keydown", keyDown, options);
  element.addEventListener("keyup", ({ key }) => ARROWS[key] && on().release(), options);
  return () => listening.abort();
}
