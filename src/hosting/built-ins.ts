// The library is written in ES2022, and games embed engines of ES2020. A bundler lowers syntax, and this adds the two
// built-ins that are left; a test keeps out the third, `replaceAll`. The build puts it at the top of script.js and the mods.

function define(owner: object, name: string, value: unknown): void {
  // Not enumerable, like the real ones: 0 A.D. walks arrays with `for...in`.
  if (!(name in owner)) Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}

function at<Item>(this: ArrayLike<Item>, index: number): Item | undefined {
  const whole = Math.trunc(index) || 0;
  return this[whole < 0 ? this.length + whole : whole];
}

define(Object, "hasOwn", (owner: object, key: PropertyKey) =>
  Object.prototype.hasOwnProperty.call(owner, key),
);
for (const kind of [Array, String, Object.getPrototypeOf(Uint8Array) as Uint8ArrayConstructor])
  define(kind.prototype, "at", at);

export {};
