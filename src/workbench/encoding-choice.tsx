/** The code pages of Windows, in which Excel and Notepad save. */
const ENCODINGS = {
  "windows-1252": "Western European",
  "windows-1250": "Central European",
  "windows-1251": "Cyrillic",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  "windows-1257": "Baltic",
  "windows-1258": "Vietnamese",
  "windows-874": "Thai",
  gbk: "Simplified Chinese",
  big5: "Traditional Chinese",
  shift_jis: "Japanese",
  "euc-kr": "Korean",
};

export function EncodingChoice({ onChoose }: { onChoose: (encoding: string) => void }) {
  return (
    <form
      class="encoding-choice"
      onSubmit={(event) => {
        event.preventDefault();
        onChoose(new FormData(event.currentTarget).get("encoding") as string);
      }}
    >
      <select name="encoding" aria-label="Encoding">
        {Object.entries(ENCODINGS).map(([name, script]) => (
          <option key={name} value={name}>{`${script} (${name})`}</option>
        ))}
      </select>
      <button type="submit">Open</button>
    </form>
  );
}
