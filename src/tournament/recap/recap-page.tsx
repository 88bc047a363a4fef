// A recap as one page. It has no script, so that the previews of mail and chat programs show it too.
import { createHash } from "node:crypto";
import { renderToStaticMarkup } from "preact-render-to-string";
import { withNamesIsolated } from "../../export/text-direction.js";
import type { Game, Recap, Series, Tip } from "./recap.js";
import { STYLE } from "./recap-style.js";
import {
  cellsOf,
  factsOf,
  findGame,
  FOOTNOTE,
  legendOf,
  pairingOf,
  scoreLineOf,
  TABLE_HEADINGS,
} from "./recap-words.js";

/** By this, a later recap knows that it may replace the file. */
export const RECAP_MARK = '<meta name="generator" content="warscore recap">';

const POLICY = `default-src 'none'; style-src 'sha256-${createHash("sha256").update(STYLE).digest("base64")}'`;

export function recapPage(recap: Recap): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
${RECAP_MARK}
${renderToStaticMarkup(<title>{recap.title}</title>)}
<style>${STYLE}</style>
</head>
${renderToStaticMarkup(<Body recap={recap} />)}
</html>
`;
}

/** A sentence, with the names in it turned the right way. */
const isolated = (text: string, { players }: Series | Tip) => withNamesIsolated(text, players);

function Body({ recap }: { readonly recap: Recap }) {
  const { title, players, series, bestGames, bestFights, notes } = recap;
  return (
    <body>
      <header>
        <h1 dir="auto">{title}</h1>
        <p class="aside">{factsOf(recap)}</p>
        {notes.map((note) => (
          <p class="note">{note}</p>
        ))}
        {series.length > 0 && (
          <nav class="aside">
            <a href="#best">Best games and fights</a> · <a href="#series-1">Game by game</a>
          </nav>
        )}
      </header>
      <main>
        {series.length > 0 && (
          <div class="pair">
            <section>
              <h2>Table</h2>
              <table class="card">
                <tr>
                  {TABLE_HEADINGS.map((heading) => (
                    <th scope="col">{heading}</th>
                  ))}
                </tr>
                {players.map((row) => (
                  <tr>
                    {cellsOf(row).map((cell) => (
                      <td>{withNamesIsolated(cell, [row.name])}</td>
                    ))}
                  </tr>
                ))}
              </table>
            </section>
            <section>
              <h2>Results</h2>
              <ol class="card results">
                {series.map((own, index) => (
                  <li>
                    <a href={`#series-${index + 1}`}>
                      <Score series={own} />
                    </a>
                  </li>
                ))}
              </ol>
            </section>
          </div>
        )}
        <div class="pair" id="best">
          <Tips heading="Best games" tips={bestGames} recap={recap} />
          <Tips heading="Best fights" tips={bestFights} recap={recap} />
        </div>
        {series.length > 0 && <h2>Game by game</h2>}
        {series.map((own, index) => (
          <SeriesCard series={own} id={`series-${index + 1}`} />
        ))}
      </main>
      <footer class="aside">{FOOTNOTE}</footer>
      <svg width="0" height="0" aria-hidden="true">
        <linearGradient id="sides" gradientUnits="userSpaceOnUse" x2="0" y1="-100" y2="100">
          <stop offset="0.5" />
          <stop offset="0.5" />
        </linearGradient>
      </svg>
    </body>
  );
}

function Score({ series }: { readonly series: Series }) {
  const { players, wins } = series;
  if (players.length !== 2) return <span>{isolated(scoreLineOf(series), series)}</span>;
  return (
    <span class="score">
      <span class="first">{isolated(players[0] ?? "", series)}</span> <b>{wins.join("–")}</b>{" "}
      <span class="second">{isolated(players[1] ?? "", series)}</span>
    </span>
  );
}

function Tips(props: { readonly heading: string; readonly tips: readonly Tip[]; readonly recap: Recap }) {
  const { heading, tips, recap } = props;
  if (tips.length === 0) return null;
  return (
    <section>
      <h2>{heading}</h2>
      <ol class="card tips">
        {tips.map((tip) => {
          const told = findGame(recap, tip);
          const pairing = isolated(pairingOf(tip), tip);
          return (
            <li>
              <p>
                {told ? (
                  <a href={`#series-${recap.series.indexOf(told.series) + 1}-${told.number}`}>
                    {pairing}, game {told.number}
                  </a>
                ) : (
                  <b>{pairing}</b>
                )}{" "}
                <bdi class="aside">{tip.title}</bdi>
              </p>
              {tip.text && <p>{isolated(tip.text, tip)}</p>}
              {!told && <p class="aside">{tip.file}</p>}
            </li>
          );
        })}
      </ol>
    </section>
  );
}

function SeriesCard({ series, id }: { readonly series: Series; readonly id: string }) {
  return (
    <section class="card series" id={id}>
      <h3>
        <Score series={series} /> <span class="aside">{series.games[0]?.playedAt?.slice(0, 10)}</span>
      </h3>
      <ol>
        {series.games.map((game, index) => (
          <li id={`${id}-${index + 1}`}>
            <b class={markOf(series, game)}>{index + 1}</b>
            <div>
              {game.story.map((line) => (
                <p>{isolated(line, series)}</p>
              ))}
              <p class="aside">
                <bdi>{game.title}</bdi> <bdi class="file">{game.file}</bdi>
              </p>
            </div>
            {game.lead && <Chart legend={isolated(legendOf(series, game.lead), series)} {...game.lead} />}
          </li>
        ))}
      </ol>
    </section>
  );
}

/** Of two sides, a game's number takes its winner's colour. */
function markOf({ players }: Series, { winners }: Game): string {
  return `number ${players.length === 2 && winners.length === 1 ? (winners[0] === 0 ? "first" : "second") : ""}`;
}

function Chart({ points, legend }: { readonly points: readonly number[]; readonly legend: string }) {
  const last = points.length - 1;
  const line = points.map((lead, step) => `${step} ${-lead}`).join(" ");
  return (
    <figure>
      <svg viewBox={`0 -100 ${last} 200`} preserveAspectRatio="none" aria-hidden="true">
        <path d={`M0 0 ${line}V0z`} />
      </svg>
      <figcaption class="aside">{legend}</figcaption>
    </figure>
  );
}
