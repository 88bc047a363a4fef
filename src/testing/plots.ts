// How plots lie to each other. The engine only lays out steps, and never asks this.

export function plotDistance(geometry, [ax, ay], [bx, by]) {
  const { width, height, wrapX, wrapY, staggered } = geometry;
  const short = (delta, period, wraps) => (wraps ? delta - period * Math.round(delta / period) : delta);
  const across = staggered ? 2 * (bx - ax) + (by & 1) - (ay & 1) : bx - ax;
  return geometry.reach(short(across, staggered ? 2 * width : width, wrapX), short(by - ay, height, wrapY));
}

/** The plots one step from a plot: eight on squares and diamonds, six on hexes, and fewer at an edge. */
export function neighbours(geometry, [x, y]) {
  return geometry
    .offsets(1, y)
    .filter(({ distance }) => distance === 1)
    .map(({ dx, dy }) => [geometry.column(x + dx), geometry.row(y + dy)])
    .filter(([column, row]) => column >= 0 && row >= 0);
}
