// One script is both the page and its worker, so that the engine is in the file only once.
import { render } from "preact";
import { App } from "./app.js";
import { followLive } from "./live/follow.js";
import { readPageData } from "./page-data.js";
import { Session } from "./session.js";
import { Desk } from "./worker/match-worker.js";
import type { Request } from "./worker/protocol.js";

if (typeof document === "undefined") {
  const desk = new Desk((reply) => postMessage(reply));
  onmessage = ({ data }: MessageEvent<Request>) => void desk.take(data);
} else {
  const program = new Blob([document.getElementById("program")?.textContent ?? ""], {
    type: "text/javascript",
  });
  const session = new Session(new Worker(URL.createObjectURL(program)));
  const { report, live } = readPageData();
  if (report) session.send({ type: "report", report });
  const page = document.getElementById("page") ?? document.body;
  page.replaceChildren();
  render(<App session={session} />, page);
  if (live) followLive(session);
}
