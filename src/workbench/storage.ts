// A browser may refuse a page its storage, or run out of it. What was to be kept then lasts only as long as the page.
export type Area = "localStorage" | "sessionStorage";

export function stored(area: Area, key: string): string | null {
  return attempt(() => window[area].getItem(key));
}

export function storedJson(area: Area, key: string): unknown {
  return attempt((): unknown => JSON.parse(stored(area, key) ?? "null"));
}

export function storedKeys(area: Area): string[] {
  return attempt(() => Object.keys(window[area])) ?? [];
}

export function store(area: Area, key: string, text: string): void {
  attempt(() => window[area].setItem(key, text));
}

function attempt<T>(use: () => T): T | null {
  try {
    return use();
  } catch {
    return null;
  }
}
