/** Only what the engine keeps itself, so that any log ranks. A loss counts half, so that an even trade beats hiding. */
export const DEFAULT_PARTS = {
  destroyed: "killedValue",
  lost: "-lostValue / 2",
  land: "land",
  battles: "5 * battlesWon",
};
