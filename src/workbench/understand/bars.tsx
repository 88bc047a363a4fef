import { formatNumber } from "../../export/text.js";

interface BarsProps {
  readonly label: string;
  readonly rows: readonly (readonly [name: string, value: number])[];
  readonly color?: string;
  readonly format?: (value: number) => string;
}

/** The terms of a sum, each with a bar. A negative one is hollow. */
export function Bars({ label, rows, color = "var(--muted)", format = formatNumber }: BarsProps) {
  const most = Math.max(...rows.map(([, value]) => Math.abs(value))) || 1;
  return (
    <table class="bars" aria-label={label}>
      <tbody>
        {rows.map(([name, value], index) => (
          <tr key={index}>
            <th scope="row">{name}</th>
            <td>
              <i
                class={value < 0 ? "bar hollow" : "bar"}
                style={{ width: `${(100 * Math.abs(value)) / most}%`, color }}
              />
            </td>
            <td class="figure">{format(value)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
