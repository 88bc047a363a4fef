// The caster's address ends in a key. It is taken out of the address bar, which may be on air or copied for a
// viewer, and kept for as long as the tab is.
import { useState } from "preact/hooks";
import { useWindowEvent } from "../hooks.js";
import { store, stored } from "../storage.js";

const STORED_AS = "warscore.caster";

/** `null` on a viewer's page. */
export function useCasterKey(): string | null {
  const [key, setKey] = useState(takeKey);
  // A restarted server's address differs only in its key, so going there does not load the page again.
  useWindowEvent("hashchange", () => setKey(takeKey() ?? key));
  return key;
}

function takeKey(): string | null {
  const given = /^#caster=([\w-]+)$/.exec(location.hash)?.[1];
  if (!given) return stored("sessionStorage", STORED_AS);
  history.replaceState(null, "", location.pathname + location.search);
  store("sessionStorage", STORED_AS, given);
  return given;
}
