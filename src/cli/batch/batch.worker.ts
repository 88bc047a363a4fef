import { judgeFile } from "../commands/batch/file-result.js";
import type { Task } from "../commands/batch/pool.js";
import type { Verdict } from "../commands/batch/row.js";

export default function judge({ path, rules }: Task): Promise<Verdict | null> {
  return judgeFile(path, rules);
}
