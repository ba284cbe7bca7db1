import { warnIfNear } from "@/lib/config/totals";
import { transaction, type Tx } from "@/lib/platform/db/client";
import { ModelError } from "@/lib/platform/model/errors";
import type { ModelSettings } from "@/lib/platform/model/settings";
import { counted } from "../views/wording";

const pastCeiling = (tokens: number, per: string, setting: string) =>
  new ModelError(
    `The language model stopped at its ceiling of ${counted(tokens, "token")} ${per} (${setting}).`,
  );

/** Charges the quote and the day together, or neither. The day's ceiling bounds what anonymous visitors can spend. */
export async function reserveTokens(quoteId: string, tokens: number, settings: ModelSettings) {
  const { tokensPerQuote, tokensPerDay } = settings;
  const day = new Date().toISOString().slice(0, 10);

  async function charge(tx: Tx, increment: number) {
    const [quote] = await tx.quote.updateManyAndReturn({
      where: { id: quoteId },
      data: { modelTokens: { increment } },
      select: { modelTokens: true },
    });
    const today = await tx.modelDay.upsert({
      where: { day },
      create: { day, tokens: increment },
      update: { tokens: { increment } },
    });
    return { byQuote: quote?.modelTokens, byDay: today.tokens };
  }

  await transaction(async (tx) => {
    const { byQuote, byDay } = await charge(tx, tokens);
    if (byQuote === undefined) throw new ModelError("The quote has been deleted.");
    if (byQuote > tokensPerQuote) throw pastCeiling(tokensPerQuote, "a quote", "MAX_MODEL_TOKENS_PER_QUOTE");
    if (byDay > tokensPerDay) throw pastCeiling(tokensPerDay, "a day", "MAX_MODEL_TOKENS_PER_DAY");
    warnIfNear("MAX_MODEL_TOKENS_PER_DAY", byDay);
  });
  return { settle: (used: number) => transaction((tx) => charge(tx, used - tokens)) };
}
