import type { Calls } from "../recorder/hooks.js";

/** Calls the recorder, which is in the simulation. */
export function call<Name extends keyof Calls>(
  name: Name,
  ...argument: Parameters<Calls[Name]>
): ReturnType<Calls[Name]> {
  return Engine.GuiInterfaceCall(name, argument[0]) as ReturnType<Calls[Name]>;
}
