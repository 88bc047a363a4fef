import { render } from "preact";
import type { OverlayFrame } from "../../export/overlay-frame.js";
import { listen } from "../live/listen.js";
import { isolateNames } from "../text-direction.js";
import { Fitter } from "./fit.js";
import { parseOptions } from "./options.js";
import { Overlay } from "./overlay.js";

const options = parseOptions(location.search);
const page = document.getElementById("page") ?? document.body;
let frame: OverlayFrame | null = null;
let connected = true;
const fitter = new Fitter();

function draw(): void {
  render(<Overlay frame={frame} connected={connected} options={options} />, page);
  if (page.firstElementChild) fitter.fit(page.firstElementChild);
}

document.documentElement.style.setProperty("--scale", String(options.scale));
page.replaceChildren();
isolateNames(() => frame?.players);
addEventListener("resize", () => {
  fitter.forget();
  draw();
});
listen("/overlay/events", {
  onMessage: (message) => {
    const next = message as OverlayFrame | null;
    if (next?.matchId !== frame?.matchId) fitter.forget();
    frame = next;
    draw();
  },
  onConnection: (isConnected) => {
    connected = isConnected;
    draw();
  },
});
