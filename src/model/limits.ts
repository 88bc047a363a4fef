const MEBIBYTE = 1024 * 1024;

/** Input beyond these is refused at once. Each is far above real use. */
export const LIMITS = {
  /** A file that is read whole. A match log that is streamed may be any size. */
  fileBytes: 256 * MEBIBYTE,
  /** What a replay, a save or a gzipped file that is read whole may unpack to. */
  unpackedBytes: 256 * MEBIBYTE,
  /** One line of a text file. A header with its terrain is one line. */
  lineLength: 8 * MEBIBYTE,
  /** One request of a host, which may hold a snapshot. */
  requestLength: 64 * MEBIBYTE,
  /** Brackets within brackets, and includes within includes. */
  nesting: 64,
  /** A map's width or height, in map units. */
  mapSide: 1_000_000,
  players: 1000,
  calendarSteps: 1000,
  /** The size of `t`. Milliseconds since 1970 fit. */
  ticks: 1e13,
  /** The size of a coordinate. A place may lie off the map. */
  coordinate: 1e9,
  /** The size of a value, a count or a statistic, so that sums of them stay finite. */
  amount: 1e15,
} as const;
