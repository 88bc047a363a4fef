// Compiles the hosts of examples/hosts/, for their tests and the benchmark. It needs `python3`, `dotnet` and `cc` on the
// PATH, and in $QUICKJS the folder that QuickJS is installed under.
import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join, resolve } from "node:path";

const QUICKJS = process.env.QUICKJS ?? "/usr/local";

export const qjs = join(QUICKJS, "bin/qjs");

function run(command, ...args) {
  execFileSync(command, args, { stdio: ["ignore", 2, 2] });
}

/** By language: compiles that host in an empty folder, and gives the command that runs it. */
export const HOSTS = {
  Python: () => ["python3", "examples/hosts/python/game.py"],
  "C#"(folder) {
    cpSync("examples/hosts/csharp", folder, { recursive: true });
    // It needs no package, and `--source` keeps it from asking a registry.
    const flags = ["--source", folder, "--disable-build-servers", "-warnaserror", "--verbosity", "quiet"];
    run("dotnet", "build", folder, "-c", "Release", "-o", join(folder, "out"), ...flags);
    return ["dotnet", join(folder, "out/Game.dll"), resolve("dist/cli/main.js")];
  },
  C(folder) {
    const quickjs = ["-isystem", `${QUICKJS}/include/quickjs`, `-L${QUICKJS}/lib/quickjs`, "-lquickjs"];
    const flags = ["-O2", "-Wall", "-Werror", "-lm", "-lpthread"];
    run("cc", "examples/hosts/c/game.c", ...quickjs, ...flags, "-o", join(folder, "game"));
    return [join(folder, "game"), "dist/script.js"];
  },
};
