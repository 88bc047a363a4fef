// Draws the calibration of a fit as SVG: warscore fit FOLDER --out FILE --json | node bench/calibration-plot.js
import { readFileSync } from "node:fs";

const { grades } = JSON.parse(readFileSync(0, "utf8"));
const [LEFT, TOP, SIDE] = [60, 16, 320];
const x = (share) => (LEFT + SIDE * share).toFixed(1);
const y = (share) => (TOP + SIDE * (1 - share)).toFixed(1);

const axes = [0, 0.25, 0.5, 0.75, 1].flatMap((share) => [
  `<path d="M${x(0)} ${y(share)}H${x(1)}M${x(share)} ${y(0)}V${y(1)}" stroke="#e4e4e4"/>`,
  `<text x="${x(share)}" y="${TOP + SIDE + 18}" text-anchor="middle">${100 * share}%</text>`,
  `<text x="${LEFT - 6}" y="${y(share)}" dy="4" text-anchor="end">${100 * share}%</text>`,
]);

function curve({ calibration }, name, color, row) {
  const points = calibration.map(({ stated, won }) => [x(stated), y(won)]);
  return [
    `<polyline points="${points.join(" ")}" fill="none" stroke="${color}" stroke-width="1.5"/>`,
    ...points.map(([cx, cy]) => `<circle cx="${cx}" cy="${cy}" r="3" fill="${color}"/>`),
    `<text x="${LEFT + 10}" y="${TOP + 20 + 18 * row}" fill="${color}">${name}</text>`,
  ];
}

console.log(
  [
    '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="384" font-family="sans-serif" font-size="12" role="img">',
    "<title>Stated chances against how often they came true</title>",
    '<rect width="400" height="384" fill="#fff"/>',
    ...axes,
    `<path d="M${x(0)} ${y(0)}L${x(1)} ${y(1)}" stroke="#777" stroke-dasharray="4 4"/>`,
    ...curve(grades.score, "The score's lead", "#b35c00", 1),
    ...curve(grades.model, "The model", "#1f5fbf", 0),
    `<text x="${x(0.5)}" y="376" text-anchor="middle">Stated chance</text>`,
    `<text transform="translate(14 ${y(0.5)}) rotate(-90)" text-anchor="middle">How often that side won</text>`,
    "</svg>",
  ].join("\n"),
);
