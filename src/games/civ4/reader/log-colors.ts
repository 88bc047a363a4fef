// The colours of the event log, which tell kinds of event apart in any language.
import { MESSAGE, type Message } from "./event-log.js";

const STOCK = { unit: 33, building: 34, highlight: 36, founding: 37, warning: 38 };
export const PLAIN_COLOR = 2;

/** Empty if they are unknown. */
export type LogColors = Partial<typeof STOCK>;

/**
 * A mod that adds a colour moves all of these along. English words tell how far, and so do the foundings of cities
 * unless, as in AdvCiv, each has its player's colour.
 */
export function logColorsOf(messages: readonly Message[], modded: boolean): LogColors {
  if (!modded) return STOCK;
  function shiftOf(stock: number, wanted: (message: Message) => boolean): number | undefined {
    const [color, other] = new Set(messages.filter(wanted).map((message) => message.color));
    return color === undefined || other !== undefined ? undefined : color - stock;
  }
  const isFounding = ({ type }: Message) => type === MESSAGE.cityFounded;
  const founders = new Set(messages.filter(isFounding).map(({ player }) => player));
  const shift =
    shiftOf(STOCK.warning, ({ text }) => text.includes(" declares war on ")) ??
    (founders.size > 1 ? shiftOf(STOCK.founding, isFounding) : undefined) ??
    shiftOf(STOCK.unit, ({ text }) => text.includes(" has been born in "));
  if (shift === undefined) return {};
  return Object.fromEntries(Object.entries(STOCK).map(([kind, color]) => [kind, color + shift]));
}
