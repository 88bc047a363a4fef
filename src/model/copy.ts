/**
 * A deep copy of lists and plain objects, for what a host is given to keep. Bare engines lack `structuredClone`, and
 * a trip through JSON takes several times as long.
 */
export function copyOf<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf) as T;
  // Spread first: after that, even a key called "__proto__" is assigned as any other.
  const copy = { ...value } as Record<string, unknown>;
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = copyOf(copy[key]);
  return copy as T;
}
