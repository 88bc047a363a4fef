// The workbench's ink and paper, and a colour for each of two sides.
export const STYLE = `
:root { color-scheme: light dark; --page: #f5f4f0; --card: #fff; --well: #f4f3ef; --line: #e3e1da; --ink: #1c1f24;
  --muted: #62676f; --first: #1d5fb8; --second: #b93c0b }
@media (prefers-color-scheme: dark) {
  :root { --page: #101318; --card: #181c23; --well: #20252e; --line: #2a303a; --ink: #eceef2;
    --muted: #9ea5b0; --first: #7db4ff; --second: #ff8f5e }
}
* { box-sizing: border-box; margin: 0; padding: 0 }
body { max-width: 1000px; margin: auto; padding: 32px clamp(12px, 3vw, 28px); background: var(--page); color: var(--ink);
  font: 15px / 1.45 Inter, system-ui, "Segoe UI", sans-serif; overflow-wrap: anywhere }
h1 { font-size: 32px; letter-spacing: -0.025em; line-height: 1.2; text-align: left }
h2 { margin: 28px 0 8px; font-size: 17px }
ol { list-style: none }
a { color: inherit }
footer { margin-top: 28px }
.aside { color: var(--muted); font-size: 13px; font-weight: 400 }
header p.aside { font-size: 15px }
nav { margin-top: 8px }
.note { margin-top: 8px; padding-left: 10px; border-left: 3px solid var(--second) }
.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(320px, 100%), 1fr)); column-gap: 20px }
.card { border: 1px solid var(--line); border-radius: 12px; background: var(--card) }
li, td, th { padding: 8px 14px }
li + li, td, .series li { border-top: 1px solid var(--line) }
table { width: 100%; border-spacing: 0; font-variant-numeric: tabular-nums }
th { color: var(--muted); font-size: 13px; font-weight: 400 }
td, th { text-align: right; white-space: nowrap }
td:first-child, th:first-child { width: 100%; text-align: left; white-space: normal }
td:first-child, .tips a { font-weight: 600 }
.results a { text-decoration: none }
.results li:hover, li:target { background: var(--well) }
.results .score { display: grid; grid-template-columns: 1fr auto 1fr; gap: 12px }
.results .first { text-align: right }
.score b { font-variant-numeric: tabular-nums; white-space: nowrap }
.series { margin-bottom: 16px }
h3 { display: flex; gap: 12px; justify-content: space-between; align-items: baseline; padding: 10px 14px; font-size: 18px }
h3 > .aside { white-space: nowrap }
.series .first { color: var(--first) }
.series .second { color: var(--second) }
.series li { display: flex; flex-wrap: wrap; gap: 6px 14px; align-items: center; break-inside: avoid }
.series li > div { flex: 1 1 240px }
.series li p:first-child { font-weight: 600 }
.number { min-width: 28px; border: 2px solid; border-radius: 14px; font-size: 13px; line-height: 24px; text-align: center }
.file::before { content: "· " }
bdi:empty + .file::before { content: none }
figure { width: 200px; margin-left: auto }
figure svg { display: block; width: 100%; height: 52px; border-radius: 4px; background: var(--well) }
figcaption.aside { font-size: 11px; text-align: center }
path { fill: url(#sides); fill-opacity: 0.4; stroke: url(#sides); vector-effect: non-scaling-stroke; stroke-linejoin: round }
stop { stop-color: var(--first) }
stop + stop { stop-color: var(--second) }
`;
