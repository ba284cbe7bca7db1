import type { BuyerView } from "@/lib/contracts/offer";
import { changesHeading } from "@/lib/domain/wording";

const SHOWN_AT_FIRST = 8;

function Changes({ changes }: { changes: string[] }) {
  return (
    <ul className="mt-1.5 list-disc space-y-1 pl-4 wrap-break-word marker:text-muted empty:hidden">
      {changes.map((change, index) => (
        <li key={index}>{change}</li>
      ))}
    </ul>
  );
}

export function WhatChanged({ view }: { view: BuyerView }) {
  const { changes } = view;
  if (!changes) return null;
  const rest = changes.slice(SHOWN_AT_FIRST);
  return (
    <section aria-label="What changed" className="rounded-md bg-sunken px-4 py-3">
      <h2 className="font-semibold">{changesHeading(view)}</h2>
      <Changes changes={changes.slice(0, SHOWN_AT_FIRST)} />
      {rest.length > 0 && (
        <details className="mt-1.5">
          <summary className="text-muted">{rest.length} more</summary>
          <Changes changes={rest} />
        </details>
      )}
    </section>
  );
}
