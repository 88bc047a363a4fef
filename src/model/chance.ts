/** `41%`. Only a certainty is 0% or 100%. */
export function formatChance(chance: number): string {
  const percent = Math.round(100 * chance);
  return percent === 0 && chance > 0 ? "<1%" : percent === 100 && chance < 1 ? ">99%" : `${percent}%`;
}
