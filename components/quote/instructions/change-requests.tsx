import { ProposedChanges } from "./proposed-changes";

/** Each of the buyer's messages, with what it would change. */
export function ChangeRequests({ requests }: { requests: string[] }) {
  return (
    <ol aria-label="The buyer’s requests" className="-mx-4 divide-y border-y">
      {requests.map((request) => (
        <li key={request} className="space-y-3 p-4">
          <blockquote className="rounded-md bg-sunken px-3 py-2 wrap-anywhere whitespace-pre-line">
            “{request}”
          </blockquote>
          <ProposedChanges text={request} isBuyers />
        </li>
      ))}
    </ol>
  );
}
