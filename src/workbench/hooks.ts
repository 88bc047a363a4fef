import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import type { Size } from "./map/projection.js";

interface Store {
  subscribe(listener: () => void): () => void;
}

/** What `read` gives now. The component is drawn again only when a change in the store alters that. */
export function useStore<T>(store: Store, read: () => T): T {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const value = read();
  const latest = useRef({ read, value });
  latest.current = { read, value };
  useLayoutEffect(() => {
    const check = () => {
      if (!Object.is(latest.current.read(), latest.current.value)) redraw(undefined);
    };
    check();
    return store.subscribe(check);
  }, [store]);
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

/** A choice that outlasts the page, where the browser lets a file keep anything. */
export function usePreference(key: string): [boolean | null, (value: boolean) => void] {
  const [value, setValue] = useState(() => {
    try {
      const stored = localStorage.getItem(`warscore.${key}`);
      return stored === null ? null : stored === "true";
    } catch {
      return null;
    }
  });
  const store = (chosen: boolean) => {
    setValue(chosen);
    try {
      localStorage.setItem(`warscore.${key}`, String(chosen));
    } catch {
      // The choice still holds until the page is closed.
    }
  };
  return [value, store];
}

const lastingKey = (key: string) => `warscore.view:${location.pathname}:${key}`;
const lasting = new Map<string, unknown>();

/** State that a view finds as it left it, after a look at another or a reload of its tab. It must be JSON. */
export function useLasting<T>(key: string, initial: T): [T, (value: T) => void] {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const set = (value: T) => {
    lasting.set(key, value);
    redraw(undefined);
    try {
      sessionStorage.setItem(lastingKey(key), JSON.stringify(value));
    } catch {
      // It still holds until a reload.
    }
  };
  if (!lasting.has(key)) lasting.set(key, leftBeforeReload(key));
  const value = lasting.get(key);
  return [value === undefined ? initial : (value as T), set];
}

function leftBeforeReload(key: string): unknown {
  try {
    const stored = sessionStorage.getItem(lastingKey(key));
    return stored === null ? undefined : JSON.parse(stored);
  } catch {
    return undefined;
  }
}
