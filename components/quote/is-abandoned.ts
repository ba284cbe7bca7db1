import type { Quote } from "@/lib/contracts/quote";

/** It ended without an order, so what its lines once held or sourced has been let go. */
export const isAbandoned = ({ actions }: Quote) => actions.includes("requote");
