// One running measure: a quantile of everything seen so far, in fixed memory.

/** Fewer samples than this say nothing. The measure is also taken again after each so many. */
const ENOUGH = 16;
const MOST_SAMPLES = 12 * ENOUGH;
/** The value stays as it is until the samples differ from it by this factor, so that it does not flutter. */
const STEP = 1.4;

export interface SavedMeasure {
  value: number | null;
  /** One in every `stride` of all occasions. */
  samples: number[];
  stride: number;
  skipped: number;
}

export class Measure {
  private readonly state: SavedMeasure;
  private readonly quantile: number;

  constructor(quantile: number, saved?: SavedMeasure) {
    this.quantile = quantile;
    this.state = saved ?? { value: null, samples: [], stride: 1, skipped: 0 };
  }

  get value(): number | null {
    return this.state.value;
  }

  /** Counts one more occasion, and says whether it is one to sample. */
  isDue(): boolean {
    const { state } = this;
    state.skipped = (state.skipped + 1) % state.stride;
    return state.skipped === 0;
  }

  add(sample: number): void {
    const { state } = this;
    const count = state.samples.push(sample);
    if (count % ENOUGH > 0) return;
    const found = Float64Array.from(state.samples).sort()[Math.ceil(this.quantile * count) - 1] ?? sample;
    if (state.value === null || found > STEP * state.value || STEP * found < state.value) state.value = found;
    if (count < MOST_SAMPLES) return;
    // A third is kept, not a half: losses often come in pairs, and an even stride would see only one of each.
    state.samples = state.samples.filter((_, index) => index % 3 === 0);
    state.stride *= 3;
  }

  save(): SavedMeasure {
    return this.state;
  }
}
