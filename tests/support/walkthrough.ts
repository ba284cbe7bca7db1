import { until } from "./desk";

export const WALKTHROUGH = "/api/demo/walkthrough";

export const tell = (desk, text, customerId: string | null = null) =>
  desk.send("PUT", `${WALKTHROUGH}/request`, { request: { text, customerId } });

/** Presses Next through the API until the story is at `step`, and gives the quote once the agents rest. */
export async function walkTo(desk, step) {
  const { quoteId } = await until(
    async () => {
      const place = await desk.get(WALKTHROUGH);
      if (place.step === step) return place;
      return desk.post(`${WALKTHROUGH}/moves`, { version: place.version, direction: "next" });
    },
    (place) => place.step === step,
    `the step "${step}"`,
  );
  return desk.settled(quoteId);
}
