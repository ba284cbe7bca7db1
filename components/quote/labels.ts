import type { Actor } from "@/lib/contracts/stored";

export const ACTOR_LABELS: Record<Actor, string> = {
  rep: "Rep",
  manager: "Manager",
  buyer: "Buyer",
  agent: "Agent",
};

export const QUEUED = {
  title: "Queued",
  detail: "The server is busy. This quote goes on by itself when its turn comes.",
};
