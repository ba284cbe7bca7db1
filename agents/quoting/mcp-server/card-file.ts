/** Built from components/quote-card/ at each start that needs it. The path is from the project's root. */
export const CARD_FILE = ".generated/quote-card.html";
