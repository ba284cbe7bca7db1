import { Badge } from "@/components/ui/badge";
import { LoadingState } from "@/components/ui/states";
import { numeric, Table, TableHead } from "@/components/ui/table";
import { estimateCall, sendingsOf, type Story } from "@/lib/demo/walkthrough/facts";
import { Nothing } from "./nothing";

const HEADING = "px-4 pb-1 text-lg font-semibold tracking-tight";

export function EstimateScene({ story }: { story: Story }) {
  const { quote, estimates, format } = story;
  const call = estimateCall(story);
  if (sendingsOf(quote).length === 0) return <Nothing title="No Estimate" />;
  if (!call || !estimates) return <LoadingState label="Writing the Estimate" />;
  const tries = call.exchanges.filter(({ rpcMethod }) => rpcMethod === "tools/call");

  return (
    <div className="flex min-h-full flex-col justify-center gap-10 py-6 @2xl:px-4 @2xl:text-base">
      <div>
        <h2 className={HEADING}>What the agent sent</h2>
        <Table label="Tries">
          <TableHead
            columns={[["Try", "w-0"], "MCP tool", ["Key", "@max-xl:hidden"], numeric("What came back")]}
          />
          <tbody>
            {tries.map(({ startedAt, response }, index) => (
              <tr key={startedAt} className="h-16">
                <td className="text-muted tabular-nums">{index + 1}</td>
                <td className="font-mono">{call.tool}</td>
                <td className="@max-xl:hidden">Made from {quote.number}’s id</td>
                <td className="text-right font-medium">
                  {index < tries.length - 1 ? (
                    <span className="text-danger">No result{response && ` (HTTP ${response.status})`}</span>
                  ) : (
                    <span className="text-positive">{quote.records.estimate}</span>
                  )}
                </td>
              </tr>
            ))}
          </tbody>
        </Table>
      </div>
      <div>
        <h2 className={HEADING}>What NetSuite has for {quote.number}</h2>
        <Table label="Estimates">
          <TableHead columns={["Estimate", ["Customer", "@max-xl:hidden"], "Status", numeric("Total")]} />
          <tbody>
            {estimates.map(({ tranId, status, total }) => (
              <tr key={tranId} className="h-16">
                <td className="font-medium">{tranId}</td>
                <td className="@max-xl:hidden">{quote.customer?.name ?? "Walk-in"}</td>
                <td className="capitalize">
                  <Badge>{status}</Badge>
                </td>
                <td className="numeric font-medium">{format.money(total)}</td>
              </tr>
            ))}
          </tbody>
        </Table>
      </div>
    </div>
  );
}
