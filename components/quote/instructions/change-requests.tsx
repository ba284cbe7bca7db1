import { ProposedChanges } from "./proposed-changes";

/** Each of the buyer's messages, with what it would change. */
export function ChangeRequests({ requests }: { requests: string[] }) {
  return (
    <ol aria-label="The buyer’s requests" className="space-y-5 pb-2">
      {requests.map((request) => (
        <li key={request} className="space-y-3">
          <blockquote className="border-l-2 border-line-strong pl-3 wrap-anywhere whitespace-pre-line">
            {request}
          </blockquote>
          <ProposedChanges text={request} isBuyers />
        </li>
      ))}
    </ol>
  );
}
