import { useEffect, useState } from "preact/hooks";
import { useMedia } from "../hooks.js";

const STEP_MILLISECONDS = 40;

/** Seconds that pass as real ones do, and wait at `end` until that moves on. With reduced motion it starts stopped. */
export function useClock(end: number) {
  const still = useMedia("(prefers-reduced-motion: reduce)");
  const [running, setRunning] = useState(!still);
  const [time, setTime] = useState(0);
  const seconds = Math.min(time, end);
  const moving = running && seconds < end;
  useEffect(() => {
    if (!moving) return undefined;
    let last = performance.now();
    const timer = setInterval(() => {
      const passed = (performance.now() - last) / 1000;
      last += 1000 * passed;
      setTime((earlier) => earlier + passed);
    }, STEP_MILLISECONDS);
    return () => clearInterval(timer);
  }, [moving]);
  function seek(to: number, run = running) {
    setTime(to);
    setRunning(run);
  }
  return { seconds, running, seek };
}
