/** Writes the self-contained pages into dist/. */
export async function buildPages() {}
