/** Whole numbers from 0 up, where -n repeats the value before it n more times. Zeros at the end are left off. */
export function pack(values: Float64Array | Uint16Array): number[] {
  const runs: number[] = [];
  const { length } = values;
  for (let cell = 0, end = 0; cell < length; cell = end) {
    const value = values[cell] ?? 0;
    while (end < length && values[end] === value) end++;
    if (end === length && value === 0) break;
    runs.push(value);
    if (end > cell + 1) runs.push(cell + 1 - end);
  }
  return runs;
}

export function unpack(runs: readonly number[], length: number): Float64Array {
  const values = new Float64Array(length);
  let cell = 0;
  for (const run of runs) {
    if (!Number.isSafeInteger(run))
      throw new RangeError(`${run} is neither an owner nor an amount of culture`);
    if (run >= 0) values[cell++] = run;
    else values.fill(values[cell - 1] ?? 0, cell, (cell -= run));
  }
  return values;
}
