import { options } from "preact";
import { withNamesIsolated } from "../export/text-direction.js";

/** From now on, this holds for all text that the page draws. So an `<option>` with a user's text needs its own `value`. */
export function isolateNames(players: () => readonly { readonly name: string }[] | undefined): void {
  options.vnode = (node: { props: unknown }) => {
    // Preact keeps a text where an element has its properties.
    if (typeof node.props !== "string" || !/[^\0-\u058f]/.test(node.props)) return;
    node.props = withNamesIsolated(node.props, players()?.map(({ name }) => name) ?? []);
  };
}
