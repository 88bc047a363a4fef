import type { Context, RefObject } from "preact";
import { useContext, useEffect, useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import type { Size } from "./map/projection.js";
import { type Area, store, storedJson } from "./storage.js";

interface Store {
  subscribe(listener: () => void): () => void;
}

/** What `read` gives now. The component is drawn again only when a change in the store alters that. */
export function useStore<T>(source: Store, read: () => T): T {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const value = read();
  const latest = useRef({ read, value });
  latest.current = { read, value };
  useLayoutEffect(() => {
    const check = () => {
      if (!Object.is(latest.current.read(), latest.current.value)) redraw(undefined);
    };
    check();
    return source.subscribe(check);
  }, [source]);
  return value;
}

/** For a context that has no default. */
export function useProvided<T>(context: Context<T | null>): T {
  const value = useContext(context);
  if (value === null) throw new Error("This part of the page is drawn outside the one that it belongs in.");
  return value;
}

export function useMedia(query: string): boolean {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useEffect(() => {
    const media = matchMedia(query);
    media.onchange = () => setMatches(media.matches);
    return () => (media.onchange = null);
  }, [query]);
  return matches;
}

export function useSize(element: RefObject<HTMLElement | null>): Size {
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const target = element.current;
    if (!target) return undefined;
    const measure = () => {
      const { clientWidth: width, clientHeight: height } = target;
      setSize((old) => (old.width === width && old.height === height ? old : { width, height }));
    };
    const observer = new ResizeObserver(measure);
    observer.observe(target);
    measure();
    return () => observer.disconnect();
  }, [element]);
  return size;
}

/** Listens to the window for as long as the component is on the page. */
export function useWindowEvent<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => unknown,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const hear = (event: WindowEventMap[Type]) => void latest.current(event);
    addEventListener(type, hear);
    return () => removeEventListener(type, hear);
  }, [type]);
}

/** A choice that outlasts the page, where the browser lets a file keep anything. */
export function usePreference(key: string): [boolean | null, (value: boolean) => void] {
  return useKept<boolean | null>("localStorage", `warscore.${key}`, null);
}

/** State that a view finds as it left it, after a look at another or a reload of its tab. It must be JSON. */
export function useLasting<T>(key: string, initial: T): [T, (value: T) => void] {
  return useKept("sessionStorage", `warscore.view:${location.pathname}:${key}`, initial);
}

const kept = new Map<string, unknown>();

function useKept<T>(area: Area, key: string, initial: T): [T, (value: T) => void] {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const set = (value: T) => {
    kept.set(key, value);
    store(area, key, JSON.stringify(value));
    redraw(undefined);
  };
  if (!kept.has(key)) kept.set(key, storedJson(area, key));
  return [(kept.get(key) ?? initial) as T, set];
}
