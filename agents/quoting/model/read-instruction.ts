import { ModelError } from "@/lib/model/errors";
import type { Interpretation } from "../intake/read-instruction";
import type { QuoteState } from "../state";
import { callModel, closeStep } from "./consult";
import type { InstructionOptions } from "./ground-changes";
import { instructionReading, type JointInterpretation } from "./instruction-reading";
import { MAX_CHARACTERS, MAX_LINES } from "./passage";

/**
 * Has a language model read an instruction that the rules have read. It changes nothing in the quote.
 * `notice` says why the model had no say, where one is set.
 */
export async function readInstructionWithModel(
  quote: QuoteState,
  text: string,
  options: InstructionOptions,
  byRules: Interpretation,
  signal: AbortSignal,
): Promise<JointInterpretation & { notice: string | null }> {
  const rulesAlone = (notice: string | null) => ({ ...byRules, readBy: "rule" as const, notice });
  if (!quote.usesModel) return rulesAlone(null);
  if (text.length > MAX_CHARACTERS || options.lines.length > MAX_LINES)
    return rulesAlone("This is too long for the language model. The rules read it alone.");

  const { task, take } = instructionReading(text, options, byRules);
  const startedAt = Date.now();
  try {
    return { ...take(await callModel(quote, "read", task, signal)), notice: null };
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    return rulesAlone(`${error.message} The rules read it alone.`);
  } finally {
    await closeStep(quote, "read", "Asked a language model about an instruction", Date.now() - startedAt);
  }
}
