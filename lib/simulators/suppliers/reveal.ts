import type { Account } from "./account";
import { floorOffer } from "./bargaining";
import { findNegotiation } from "./negotiations";
import type { Temperament } from "./profile";

const IN_WORDS: Record<Temperament, string> = {
  holds_out: "Holds out until late",
  concedes_early: "Concedes early",
  mirrors: "Mirrors our concessions",
  never_moves: "Never moves",
  walks_away: "Walks away from lowballs",
};

/** What a supplier kept to itself in one negotiation. Null where an outside supplier held it. */
export async function revealSecrets(account: Account, id: string) {
  const opened = await findNegotiation(account, id, 0);
  if (!opened) return null;
  const { temperament, patience } = opened.profile;
  return { temperament: IN_WORDS[temperament], patience, floor: floorOffer(opened) };
}
