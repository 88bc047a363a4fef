import { overlayPage, workbenchPage } from "../../page.js";
import type { Channel } from "./channel.js";
import type { Routes } from "./server.js";
import type { Station } from "../../watch/station.js";

const REACH_NOBODY = "default-src 'none'";

/** All that is served. The pages are read once, here. */
export async function routesOf({ history, overlay }: Station): Promise<Routes> {
  const workbench = await workbenchPage({ live: true });
  return new Map<string, string | Channel>([
    // As a file the workbench may reach nobody. Served, it may reach its server.
    ["/", workbench.replace(REACH_NOBODY, `${REACH_NOBODY}; connect-src 'self'`)],
    ["/events", history],
    ["/overlay", await overlayPage()],
    ["/overlay/events", overlay],
  ]);
}
