import { clsx } from "clsx";
import { type Column, TableHead } from "@/components/ui/table";
type ComparisonProps = { sides: string[]; rows: [topic: string, ...cells: string[]][] };

export function Comparison({ sides, rows }: ComparisonProps) {
  const headings = sides.map((side): Column => [side, "text-sm font-semibold text-ink"]);
  const label = sides.join(" against ");
  return (
    <div
      role="group"
      aria-label={label}
      tabIndex={0}
      className="relative overflow-x-auto rounded-xl border bg-surface shadow-xs"
    >
      <table
        aria-label={label}
        className={clsx("data-table table-fixed max-sm:text-xs", sides.length > 2 && "min-w-lg")}
      >
        <TableHead columns={[["Topic", "w-22 *:sr-only sm:w-1/5"], ...headings]} />
        <tbody className="align-top">
          {rows.map(([topic, ...cells]) => (
            <tr key={topic}>
              <th scope="row" className="text-muted">
                {topic}
              </th>
              {cells.map((cell, side) => (
                <td key={sides[side]}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
