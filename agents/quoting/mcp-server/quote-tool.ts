import type { z } from "zod";
import type { LinePage } from "@/lib/contracts/desk-tools";
import type { QuoteOutline } from "@/lib/contracts/quote-outline";
import type { ToolContract } from "@/lib/platform/mcp/tool";
import type { Tool, ToolContext } from "@/lib/server/endpoints";
import { waitForAgent } from "../commands/wait-for-agent";
import { nextStep } from "../process";
import { outlineOf } from "./outline";

/** The quote once the agent has nothing to do, or when the time is up. Each step is reported as progress. */
export async function follow(id: string, seconds: number, context: ToolContext, page?: LinePage) {
  const { workspace, signal, reportProgress } = context;
  const quote = await waitForAgent(
    { id, workspaceId: workspace.id },
    {
      patienceMs: seconds * 1000,
      signal,
      onWorking: (working) => reportProgress(working.version, undefined, `Step: ${nextStep(working)}`),
    },
  );
  return outlineOf(quote, workspace.settings, page);
}

/** A tool that returns a quote, with its PDF as a link. */
export function quoteTool<Input extends z.ZodObject>(
  contract: ToolContract<Input, typeof QuoteOutline>,
  run: (input: z.output<Input>, context: ToolContext) => Promise<QuoteOutline>,
): Tool {
  const linksIn = ({ number, links: { pdf } }: QuoteOutline) =>
    pdf
      ? [{ type: "resource_link", uri: pdf, name: `${number}.pdf`, mimeType: "application/pdf" } as const]
      : [];
  return { contract, run, linksIn };
}
