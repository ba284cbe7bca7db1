import { ScenariosReply } from "@/lib/contracts/commands";
import { SCENARIOS } from "@/lib/demo/scenarios/scenarios";
import { openRoute } from "@/lib/server/route";

export const GET = openRoute(() => ScenariosReply.parse(SCENARIOS));
