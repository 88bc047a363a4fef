// One script is both the page and its worker, so that the engine is in the file only once.
import { render } from "preact";
import { App } from "./app.js";
import { keepFocus } from "./keep-focus.js";
import { Follower } from "./live/follower.js";
import { readPageData } from "./page-data.js";
import { Session } from "./session.js";
import { isolateNames } from "./text-direction.js";
import { WorkStore } from "./work/work-store.js";
import { MatchWorker } from "./worker/match-worker.js";
import type { Request } from "./worker/protocol.js";

if (typeof document === "undefined") {
  const matchWorker = new MatchWorker((reply) => postMessage(reply));
  onmessage = ({ data }: MessageEvent<Request>) => void matchWorker.take(data);
} else {
  const program = new Blob([document.getElementById("program")?.textContent ?? ""], {
    type: "text/javascript",
  });
  const session = new Session(new Worker(URL.createObjectURL(program)), new WorkStore(location.pathname));
  const { report, live } = readPageData();
  if (report) session.send({ type: "report", report });
  else if (!live) session.leadToBench(session.work.now.tuning.layers);
  const page = document.getElementById("page") ?? document.body;
  page.replaceChildren();
  keepFocus(page);
  isolateNames(() => session.state.result?.analysis.match.players);
  render(<App session={session} follower={live ? new Follower(session) : undefined} />, page);
}
