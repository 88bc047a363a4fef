// Each page is one HTML file that holds its script, its styles and the licences of what is bundled in it.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";
import { build } from "esbuild";

/**
 * `allow` adds to a Content-Security-Policy that otherwise lets a page load nothing and reach nobody.
 * `unstarted` is what the page holds until its script takes over, and so for good if the script cannot run.
 */
const PAGES = [
  {
    file: "dist/workbench.html",
    title: "warscore",
    script: "src/workbench/main.tsx",
    styles: "src/workbench/styles/page.css",
    allow: ["worker-src blob:"],
    unstarted: `<main class="unstarted"><h1>This page has not started</h1>
<p>It needs JavaScript, which the previews of mail and chat programs do not run. Save the file, and open it in
Chrome 111, Firefox 115, Safari 16.4 or later. If this message stays, the file was cut short or altered: get a new copy.</p></main>`,
  },
  {
    file: "dist/overlay.html",
    title: "warscore overlay",
    script: "src/workbench/overlay/main.tsx",
    styles: "src/workbench/overlay/overlay.css",
    // OBS applies a source's custom CSS by adding a style element.
    allow: ["connect-src 'self'", "style-src-elem 'unsafe-inline'"],
    unstarted: "<noscript>This page needs JavaScript.</noscript>",
  },
  {
    file: "dist/obs.html",
    title: "warscore overlay",
    script: "src/workbench/overlay/obs.ts",
    styles: "src/workbench/overlay/overlay.css",
    allow: ["connect-src ws:", "style-src-elem 'unsafe-inline'"],
    unstarted: "<noscript>This page needs JavaScript.</noscript>",
  },
];

const ICON = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><path fill="#c2410c" d="M2 1h2v1h11l-3 4 3 4H4v5H2z"/></svg>',
)}`;

/** Writes the self-contained pages into dist/. */
export async function buildPages() {
  mkdirSync("dist", { recursive: true });
  await Promise.all(PAGES.map(async (page) => writeFileSync(page.file, await htmlOf(page))));
}

async function htmlOf({ title, script, styles, allow, unstarted }) {
  const { outputFiles, metafile } = await build({
    entryPoints: { script, styles, unpack: "src/workbench/unpack.ts" },
    outdir: "dist",
    bundle: true,
    minify: true,
    metafile: true,
    write: false,
    legalComments: "none",
    charset: "utf8",
    mainFields: ["browser", "module", "main"],
    target: ["es2022", "chrome111", "firefox115", "safari16.4"],
  });
  const textOf = (ending) => outputFiles.find(({ path }) => path.endsWith(ending)).text;
  const [code, unpack, css] = ["script.js", "unpack.js", "styles.css"].map(textOf);
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf(unpack)} ${hashOf(code)}`,
    `style-src ${hashOf(css)}`,
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
    ...allow,
  ];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="${ICON}">
<style>${css}</style>
</head>
<body>
<div id="page">${unstarted}</div>
<script type="application/json" id="data">null</script>
<script type="text/plain" id="licences">${licencesOf(metafile)}</script>
<script type="text/plain" id="packed">${deflateRawSync(code).toString("base64")}</script>
<script>${unpack}</script>
</body>
</html>
`;
}

function hashOf(text) {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

/** Our own licence, then that of every package with code in the page. */
function licencesOf({ outputs }) {
  const folders = Object.values(outputs)
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([path]) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  return [".", ...[...new Set(folders)].sort()]
    .map((folder) => {
      const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
      const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
      if (!licence)
        throw new Error(`${name} is bundled in a page, and has no licence file to put beside it.`);
      return `${name} ${version}\n\n${readFileSync(join(folder, licence), "utf8").trim()}`;
    })
    .join("\n\n\n");
}
