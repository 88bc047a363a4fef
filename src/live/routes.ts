import { overlayPage, workbenchPage } from "../report/page.js";
import type { Channel } from "./channel.js";
import type { Control, Routes } from "./server.js";
import type { LiveSession } from "./live-session.js";

const REACH_NOBODY = "default-src 'none'";

/** All that is served. The pages are read once, here. */
export async function routesOf(
  { history, overlay, status }: LiveSession,
  transport?: Control,
): Promise<Routes> {
  const workbench = await workbenchPage({ live: true });
  return new Map<string, string | Channel[] | Control>([
    // As a file the workbench may reach nobody. Served, it may reach its server.
    ["/", workbench.replace(REACH_NOBODY, `${REACH_NOBODY}; connect-src 'self'`)],
    ["/events", [history]],
    // One stream, since a browser opens only six to an address.
    ["/workbench/events", [status, history]],
    ["/overlay", await overlayPage()],
    ["/overlay/events", [overlay]],
    ...(transport ? [["/transport", transport] as const] : []),
  ]);
}
