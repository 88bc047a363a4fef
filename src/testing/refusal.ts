import { InputError } from "../model/diagnostics.js";

/** The `InputError` that `action` throws. Anything else, a result included, fails the test. */
export function refusalOf(action) {
  try {
    action();
  } catch (thrown) {
    if (thrown instanceof InputError) return thrown;
    throw thrown;
  }
  throw new Error("The input was accepted.");
}
