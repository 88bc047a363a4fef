/** The items of an option such as `1,21,6,0`. Through npm's shim for PowerShell, that arrives as `1 21 6 0`. */
export function itemsOf(text: string): string[] {
  return text.trim().split(/\s*,\s*|\s+/);
}
