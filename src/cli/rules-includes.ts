// Finds the files that an INI file includes, as the game does on Windows, but only below that file's folder.
import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, relative, sep } from "node:path";
import { MOST_RULE_BYTES } from "../formats/rules/layer-builder.js";
import { InputError, quote, refuse } from "../model/diagnostics.js";
import { fileError } from "../node/file-error.js";
import { noteInput } from "../node/inputs.js";

export function includesBeside(file: string) {
  if (file === "-") return undefined;
  return (path: string): Uint8Array | undefined => {
    const refuseFor = (code: string, cause: string) =>
      refuse(code, `Cannot include ${quote(path)}: ${cause}.`);
    try {
      const root = realpathSync(dirname(file));
      let found = root;
      for (const step of path.split("/")) {
        const names = statSync(found).isDirectory() ? readdirSync(found).sort() : [];
        const name = names.includes(step)
          ? step
          : names.find((other) => other.toLowerCase() === step.toLowerCase());
        if (name === undefined) return undefined;
        found = realpathSync(join(found, name));
        const way = relative(root, found);
        if (way.split(sep)[0] === ".." || isAbsolute(way))
          refuseFor("include-outside", "it links to a place outside the rule file's folder");
      }
      const details = statSync(found);
      if (!details.isFile()) refuseFor("missing-include", "it is not a file");
      if (details.size > MOST_RULE_BYTES)
        refuseFor("too-large", `it is larger than ${MOST_RULE_BYTES} bytes`);
      noteInput(found);
      return readFileSync(found);
    } catch (thrown) {
      const failure = fileError(thrown, "read", path);
      if (failure === thrown || !(failure instanceof InputError)) throw thrown;
      return refuse(
        "missing-include",
        `${quote(path)} is included here. ${failure.diagnostics[0]?.message ?? ""}`,
      );
    }
  };
}
