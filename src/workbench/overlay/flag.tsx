const MOST_STRIPES = 4;

/** A player's colour, or a stripe for each member of a side. */
export function Flag({ colors }: { colors: readonly string[] }) {
  return (
    <span class="flag">
      {colors.slice(0, MOST_STRIPES).map((color, index) => (
        <span key={index} style={{ background: color }} />
      ))}
    </span>
  );
}
