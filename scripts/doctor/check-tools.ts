import type { Tool } from "@modelcontextprotocol/client";
import { z } from "zod";
import { describeServer } from "@/lib/platform/mcp/describe-server";
import type { ToolContract } from "@/lib/platform/mcp/tool";
import { type Finding, note, ok, problem } from "./finding";
import type { Probe } from "./probe";
import { inputFaults, outputFaults } from "./schema-faults";

export async function checkTools(probe: Probe, contracts: ToolContract[]): Promise<Finding[]> {
  const { protocolVersion, tools } = await describeServer(probe);
  const perTool = contracts.map((contract) =>
    checkTool(
      contract,
      tools.find(({ name }) => name === contract.name),
    ),
  );
  const fitting = perTool.filter((findings) => findings.length === 0).length;
  return [
    ok(`Connected. It speaks MCP ${protocolVersion}.`),
    ...(fitting > 0 ? [ok(`${fitting} of ${contracts.length} tools fit our contracts.`)] : []),
    ...perTool.flat(),
  ];
}

/** Inputs that the contracts have gained since 0.2.0. An adapter from before them works if it ignores them. */
const NEWER_INPUTS: Record<string, string[]> = {
  price_lines: ["amountPlaces"],
  list_sales_orders: ["externalId"],
  open_negotiation: ["currency"],
  upsert_quote: ["catalog", "contact", "allowCheckout", "shipping"],
};

function checkTool({ name, input, output, optional }: ToolContract, tool: Tool | undefined): Finding[] {
  const fault = optional ? (text: string) => note(`${text} Quoting works without that tool.`) : problem;
  if (!tool) return [fault(`The tool ${name} is missing.`)];

  const ours = (schema: z.ZodObject) => z.toJSONSchema(schema, { io: "input" });
  const untaken = (NEWER_INPUTS[name] ?? []).filter(
    (field) => !(field in (tool.inputSchema.properties ?? {})),
  );
  const needed = z.object(
    Object.fromEntries(Object.entries(input.shape).filter(([field]) => !untaken.includes(field))),
  );
  const faults = [
    ...inputFaults(ours(needed), tool.inputSchema),
    ...(tool.outputSchema ? outputFaults(ours(output), tool.outputSchema) : []),
  ];
  const findings = faults.map((text) => fault(`${name} ${text}.`));
  if (untaken.length > 0)
    findings.push(
      note(`${name} does not take ${untaken.join(", ")}. Quoting works if it ignores what it does not know.`),
    );
  if (tool.outputSchema) return findings;
  return [...findings, note(`${name} has no output schema. \`npm run test:contract\` checks its replies.`)];
}
