import { render } from "preact";
import type { OverlayFrame } from "../../export/overlay-frame.js";
import { listen } from "../live/listen.js";
import { parseOptions } from "./options.js";
import { Overlay } from "./overlay.js";

const options = parseOptions(location.search);
const page = document.getElementById("page") ?? document.body;
let frame: OverlayFrame | null = null;
let connected = true;
const draw = () => render(<Overlay frame={frame} connected={connected} options={options} />, page);

document.documentElement.style.setProperty("--scale", String(options.scale));
page.replaceChildren();
listen(
  "/overlay/events",
  (message) => {
    frame = message as OverlayFrame | null;
    draw();
  },
  (isConnected) => {
    connected = isConnected;
    draw();
  },
);
