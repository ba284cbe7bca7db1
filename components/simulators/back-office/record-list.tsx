import type { UseInfiniteQueryResult } from "@tanstack/react-query";
import { clsx } from "clsx";
import { ChevronRight, type LucideIcon } from "lucide-react";
import { useState } from "react";
import { Badge, type Tone } from "@/components/ui/badge";
import { LiveList } from "@/components/ui/live-list";
import { Pager, usePage } from "@/components/ui/pager";
import { EmptyState } from "@/components/ui/states";
import { type Column, numeric, Table, TableHead } from "@/components/ui/table";
import { useSettings } from "@/components/ui/use-format";
import { type Format, formatIn } from "@/lib/domain/format";

export type RecordStatus = { label: string; tone: Tone };

type ShownRecord = {
  number: string;
  /** Default: the number. */
  key?: string;
  status?: RecordStatus;
  details: (string | null)[];
  lines: { name: string; code: string | null; figures: string[] }[];
  /** Those that are empty are left out. */
  facts: Record<string, string>;
};

const WIDE_ONLY = "max-md:hidden";

type RecordProps = { record: ShownRecord; lineHeadings: string[] };

function RecordLines({ record: { number, lines, facts }, lineHeadings }: RecordProps) {
  const page = usePage(lines);
  const headings = lineHeadings.map((name) => numeric(name));
  const stated = Object.entries(facts).filter(([, value]) => value);
  return (
    <>
      <Table label={`Lines of ${number}`}>
        <TableHead className="*:border-0" columns={[["Item", "pl-9"], ...headings]} />
        <tbody className="align-top">
          {page.items.map(({ name, code, figures }, index) => (
            <tr key={page.start + index}>
              <td className="min-w-44 pl-9 wrap-anywhere whitespace-pre-line">
                {name}
                <p className="text-xs text-muted">{code}</p>
              </td>
              {figures.map((figure, column) => (
                <td key={column} className="numeric">
                  {figure}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
      <div className="flex flex-wrap items-start gap-x-8 gap-y-2 border-t py-3 pr-4 pl-9 text-xs empty:hidden">
        {stated.map(([name, value]) => (
          <p key={name} className="max-w-md wrap-anywhere whitespace-pre-line">
            <span className="block text-muted">{name}</span>
            {value}
          </p>
        ))}
        <Pager page={page} />
      </div>
    </>
  );
}

function RecordRow({ record, lineHeadings, total }: RecordProps & { total: string }) {
  const { number, status, details } = record;
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <tr className="relative animate-arrive hover:bg-canvas">
        <th scope="row">
          <div className="flex items-center gap-2">
            {/* The button's box covers its row. */}
            <button
              type="button"
              aria-expanded={isOpen}
              onClick={() => setOpen(!isOpen)}
              className="flex items-center gap-1.5 font-medium whitespace-nowrap tabular-nums after:absolute after:inset-0"
            >
              <ChevronRight aria-hidden className={clsx("size-3.5 text-muted", isOpen && "rotate-90")} />
              {number}
            </button>
            {status && <Badge tone={status.tone}>{status.label}</Badge>}
          </div>
          <p className="mt-0.5 pl-5 text-xs wrap-anywhere text-muted md:hidden">
            {details.filter(Boolean).join(" · ")}
          </p>
        </th>
        {details.map((detail, column) => (
          <td key={column} className={clsx(WIDE_ONLY, "wrap-anywhere", column > 0 && "text-muted")}>
            {detail || "—"}
          </td>
        ))}
        <td className="numeric font-medium">{total}</td>
      </tr>
      {isOpen && (
        <tr className="bg-canvas">
          <td colSpan={details.length + 2} className="max-w-0 p-0">
            <RecordLines record={record} lineHeadings={lineHeadings} />
          </td>
        </tr>
      )}
    </>
  );
}

type RecordListProps<Item> = {
  label: string;
  /** The label within a sentence. Default: as it is. */
  noun?: string;
  query: UseInfiniteQueryResult<Item[]>;
  /** With `origin`, which says how a record comes to be, it stands in for an empty list. */
  icon: LucideIcon;
  origin: string;
  /** One for each of a record's details. */
  headings: string[];
  /** One for each of a line's figures. */
  lineHeadings: string[];
  show: (item: Item, format: Format) => ShownRecord;
};

/** Each record is shown in its own currency, and opens to its lines. */
export function RecordList<Item extends { total: string; currency?: string }>(props: RecordListProps<Item>) {
  const { label, noun = label, query, icon, origin, headings, lineHeadings, show } = props;
  const settings = useSettings();
  const details = headings.map((name): Column => [name, WIDE_ONLY]);

  function row(item: Item) {
    const format = formatIn(settings, item.currency);
    const record = show(item, format);
    const total = format.money(item.total);
    return <RecordRow key={record.key ?? record.number} {...{ record, lineHeadings, total }} />;
  }

  const empty = (
    <EmptyState icon={icon} title={`No ${noun} yet`}>
      {origin}
    </EmptyState>
  );
  return (
    <LiveList noun={noun} query={query} empty={empty}>
      {(items) => (
        <Table label={label}>
          <TableHead columns={["Number", ...details, numeric("Total")]} />
          <tbody className="align-top">{items.map(row)}</tbody>
        </Table>
      )}
    </LiveList>
  );
}
