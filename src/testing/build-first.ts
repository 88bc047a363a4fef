import { execFileSync } from "node:child_process";

/** Tests run the built command line and open the built pages, so those must be current. */
export default function buildFirst() {
  execFileSync(process.execPath, ["scripts/build.js", "--bundles"], { stdio: "inherit" });
}
