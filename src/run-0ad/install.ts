// Copies the built mods into the game's folder. A file that the user has edited there is never lost.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Diagnostic, info, warning } from "../model/diagnostics.js";
import { isSettings } from "../model/shape.js";
import { fileError } from "../node/file-error.js";
import { writeOutput } from "../node/files.js";

/** From dist/cli/, where the command line is bundled. */
const BUILT = fileURLToPath(new URL("../mods/0ad", import.meta.url));

/** The hash of each file as it was installed, which tells an edit from an older release's file. */
const RECEIPT = "installed.json";

export const builtMods = (): string[] =>
  readdirSync(BUILT).filter((name) => statSync(join(BUILT, name)).isDirectory());

export async function installMod(name: string, userFolder: string): Promise<Diagnostic[]> {
  const [source, target] = [join(BUILT, name), join(userFolder, "mods", name)];
  return update(source, target).catch((thrown: unknown) => {
    throw fileError(thrown, "write", target);
  });
}

async function update(source: string, target: string): Promise<Diagnostic[]> {
  const diagnostics: Diagnostic[] = [];
  const before = receiptIn(target);
  const after = new Map<string, string>();
  for (const path of filesIn(source)) {
    const [file, shipped] = [join(target, path), hashOf(join(source, path))];
    after.set(path, shipped);
    const present = existsSync(file) ? hashOf(file) : undefined;
    if (present === shipped) continue;
    if (present !== undefined && before.get(path) === shipped) {
      diagnostics.push(info("edit-kept", "You have edited this file, so it is left as it is.", { file }));
      continue;
    }
    if (present !== undefined && present !== before.get(path)) diagnostics.push(setAside(file));
    mkdirSync(dirname(file), { recursive: true });
    await writeOutput(readFileSync(join(source, path)), file);
  }
  // The game would run an older release's scripts beside this one's.
  for (const path of filesIn(target).filter((found) => before.has(found) && !after.has(found))) {
    const file = join(target, path);
    if (hashOf(file) === before.get(path)) rmSync(file);
    else diagnostics.push(setAside(file));
  }
  await writeOutput(JSON.stringify(Object.fromEntries(after), null, 2), join(target, RECEIPT));
  return diagnostics;
}

function setAside(file: string): Diagnostic {
  let number = 1;
  while (existsSync(`${file}.${number}.bak`)) number++;
  renameSync(file, `${file}.${number}.bak`);
  return warning("edit-set-aside", `This release changes the file. Yours is kept as ${file}.${number}.bak.`, {
    file,
  });
}

function receiptIn(folder: string): Map<string, unknown> {
  try {
    const receipt: unknown = JSON.parse(readFileSync(join(folder, RECEIPT), "utf8"));
    return new Map(isSettings(receipt) ? Object.entries(receipt) : []);
  } catch {
    // Without one, every file that differs counts as the user's.
    return new Map();
  }
}

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path), { throwIfNoEntry: false })?.isFile())
    .map((path) => path.replaceAll("\\", "/"));

const hashOf = (file: string) => createHash("sha256").update(readFileSync(file)).digest("hex");
