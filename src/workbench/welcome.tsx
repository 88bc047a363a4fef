import { GAMES } from "../games/index.js";
import { FilePicker } from "./file-picker.js";

const KINDS = [
  ...GAMES.flatMap(({ title, files }) => (files ? [[title, files.what, files.endings]] : [])),
  ["Your own game", "A match log, or a table with a turn column", ".jsonl .csv"],
  [
    "Rules",
    "warscore’s own, or a mod’s VictorySystem.ini or Civ4 defines, to try and edit",
    ".json .ini .xml",
  ],
] as const;

export function Welcome({ onFiles }: { onFiles: (files: File[]) => void }) {
  return (
    <div class="welcome">
      <h1>Who won, when it turned, and what to watch</h1>
      <p>Drop a match anywhere on this page. It is read on your device, and nothing is sent anywhere.</p>
      <div class="landing">
        <FilePicker label="Choose a file" onFiles={onFiles} />
        <span>or drop it here</span>
      </div>
      <dl class="kinds">
        {KINDS.map(([name, what, endings]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{what}</dd>
            <dd>
              <code>{endings}</code>
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
