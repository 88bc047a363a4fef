import type { ComponentChildren } from "preact";

interface TableProps {
  readonly kind: "figures" | "entries" | "entries milestones";
  /** The first holds the columns' headings. */
  readonly rows: readonly (readonly ComponentChildren[])[];
  /** Whether each row begins with its own heading. */
  readonly headed?: boolean;
}

export function Table({ kind, rows: [head = [], ...body], headed = true }: TableProps) {
  const classOf = (column: number) => (kind === "figures" && column > 0 ? "figure" : undefined);
  const headingOf = (cell: ComponentChildren, column: number) =>
    cell ? (
      <th scope="col" class={classOf(column)}>
        {cell}
      </th>
    ) : (
      <td />
    );
  const cellOf = (cell: ComponentChildren, column: number) =>
    headed && column === 0 ? <th scope="row">{cell}</th> : <td class={classOf(column)}>{cell}</td>;
  return (
    <table class={kind}>
      <thead>
        <tr>{head.map(headingOf)}</tr>
      </thead>
      <tbody>
        {body.map((cells, row) => (
          <tr key={row}>{cells.map(cellOf)}</tr>
        ))}
      </tbody>
    </table>
  );
}

/** Figures that scroll sideways where they do not fit. */
export function Figures({ label, rows }: { label: string } & Pick<TableProps, "rows">) {
  return (
    <div class="scrolls" tabIndex={0} role="group" aria-label={label}>
      <Table kind="figures" rows={rows} />
    </div>
  );
}
