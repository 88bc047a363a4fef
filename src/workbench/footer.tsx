const KEYS = [
  ["Space or K", "Play or pause"],
  ["← →", "Ten seconds or a turn; with Shift, six times that"],
  ["J and L", "Skip back and forward"],
  ["F", "Follow the director"],
  ["Arrows, + and −", "On the map: move and zoom"],
] as const;

export function Footer() {
  return (
    <footer>
      <p>Made by warscore. This page works offline and sends nothing anywhere.</p>
      <details>
        <summary>Keys</summary>
        <dl class="keys">
          {KEYS.map(([keys, action]) => (
            <div key={keys}>
              <dt>{keys}</dt>
              <dd>{action}</dd>
            </div>
          ))}
        </dl>
      </details>
      <details>
        <summary>Licences</summary>
        <p>The source of each library is in the npm package of that name and version.</p>
        <pre>{document.getElementById("licences")?.textContent}</pre>
      </details>
    </footer>
  );
}
