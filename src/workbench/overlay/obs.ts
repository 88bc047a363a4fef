// The page for a "Local file" source of OBS, which never retries an address that failed to load. It shows nothing
// until `warscore watch` answers, and then gives way to the overlay. A frame would not get the source's Custom CSS.
// OBS gives a local file no query, so that CSS holds the options too: `:root { --overlay: "?rows=6" }`.
import { USUAL_OVERLAY } from "../../export/live-status.js";

const RETRY_MILLISECONDS = 500;
/** OBS adds the Custom CSS some time after the page has loaded, unless there is none. */
const CSS_MILLISECONDS = 3000;

const page = document.getElementById("page") ?? document.body;

function overlayAddress(): URL | undefined {
  const given = getComputedStyle(document.documentElement).getPropertyValue("--overlay");
  try {
    const address = new URL(given.trim().replace(/^["']|["']$/g, ""), USUAL_OVERLAY + location.search);
    return address.protocol === "http:" && address.pathname === "/overlay" ? address : undefined;
  } catch {
    return undefined;
  }
}

function tryOverlay(): void {
  const address = overlayAddress();
  if (!address) {
    page.className = "plate note";
    page.textContent = `--overlay must be options such as "?rows=6", or an address such as "${USUAL_OVERLAY}".`;
    return;
  }
  // Recent Chromium refuses a fetch from OBS's http://absolute/ to this machine, but OBS allows a WebSocket.
  const probe = new WebSocket(`ws://${address.host}/overlay`);
  probe.onclose = () => setTimeout(tryOverlay, RETRY_MILLISECONDS);
  probe.onopen = () => {
    probe.onclose = null;
    location.replace(address);
  };
}

const customCss = new Promise((resume) => {
  new MutationObserver(resume).observe(document.head, { childList: true });
  setTimeout(resume, CSS_MILLISECONDS);
});
void customCss.then(tryOverlay);
