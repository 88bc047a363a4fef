// The caster's address ends in a key. It is taken out of the address bar, which may be on air or copied for a
// viewer, and kept for as long as the tab is.
import { useEffect, useState } from "preact/hooks";

const STORED_AS = "warscore.caster";

/** `null` on a viewer's page. */
export function useCasterKey(): string | null {
  const [key, setKey] = useState(takeKey);
  useEffect(() => {
    // A restarted server's address differs only in its key, so going there does not load the page again.
    const take = () => setKey(takeKey() ?? key);
    addEventListener("hashchange", take);
    return () => removeEventListener("hashchange", take);
  }, [key]);
  return key;
}

function takeKey(): string | null {
  const given = /^#caster=([\w-]+)$/.exec(location.hash)?.[1] ?? null;
  if (given) history.replaceState(null, "", location.pathname + location.search);
  try {
    if (given) sessionStorage.setItem(STORED_AS, given);
    return sessionStorage.getItem(STORED_AS);
  } catch {
    // Where a page may keep nothing, the key holds until a reload.
    return given;
  }
}
