import { judgeFile } from "./judge-file.js";
import type { Task } from "./pool.js";
import type { Verdict } from "./row.js";

export default function judge({ path, rules }: Task): Promise<Verdict | null> {
  return judgeFile(path, rules);
}
