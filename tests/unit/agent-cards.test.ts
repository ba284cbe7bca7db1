import express from "express";
import { expect, onTestFinished, test } from "vitest";
import { connectAgent } from "@/lib/platform/a2a/client";
import { fetchCard } from "@/lib/platform/a2a/discover";
import { listen } from "../support/listen";
import { scriptedAgent } from "../support/scripted-agent";

const CARD = "/.well-known/agent-card.json";
const auth = { token: async () => "the-token" };

const guard = (request, response, next) =>
  request.headers.authorization === "Bearer the-token" ? next() : response.sendStatus(401);

async function host() {
  const withToken: string[] = [];
  const app = express().use((request, _response, next) => {
    if (request.headers.authorization) withToken.push(request.path);
    next();
  });
  const { url, stop } = await listen(app);
  onTestFinished(stop);
  const cardOf = (name, endpoint) => scriptedAgent(new URL(endpoint, url).href, () => {}, { name }).card;
  const nameAt = async (path, credentials = auth) => (await fetchCard(url + path, credentials, fetch))?.name;
  return { app, url, withToken, cardOf, nameAt };
}

test("on a shared host, the card is the one whose interface is the URL, and the neighbour gets no token", async () => {
  const { app, withToken, cardOf, nameAt } = await host();
  app.use(CARD, cardOf("Neighbour", "/travel"));
  app.use(`/buyer${CARD}`, guard, cardOf("Buyer", "/buyer"));
  app.use(`/team/seller${CARD}`, cardOf("Seller", "/team/seller/rpc"));

  expect([await nameAt("/travel"), await nameAt("/buyer/"), await nameAt("/team/seller/rpc")]).toEqual([
    "Neighbour",
    "Buyer",
    "Seller",
  ]);
  expect(withToken).not.toContain(CARD);
  await expect(nameAt("/buyer", { token: async () => "mistaken" })).rejects.toThrow("HTTP 401");
});

test("a root card with the same path on another origin yields to the agent's own", async () => {
  const { app, cardOf, nameAt } = await host();
  app.use(CARD, cardOf("Public", "https://public.example/buyer"));
  expect(await nameAt("/buyer")).toBe("Public");
  app.use(`/buyer${CARD}`, cardOf("Own", "/buyer"));
  expect(await nameAt("/buyer")).toBe("Own");
});

test("a guarded card at the root is sent the credentials", async () => {
  const { app, cardOf, nameAt } = await host();
  expect(await nameAt("/buyer")).toBeUndefined();
  app.use(CARD, guard, cardOf("Buyer", "/buyer"));
  expect(await nameAt("/buyer")).toBe("Buyer");
});

test("neither a card nor a redirect takes the token to another origin", async () => {
  const [configured, other] = [await host(), await host()];
  const agent = scriptedAgent(`${other.url}/buyer`, (turn) => (turn.begin(), turn.status("COMPLETED")));
  other.app.use(`/buyer${CARD}`, agent.card).use("/buyer", agent.endpoint);
  configured.app.use((request, response) => response.redirect(307, other.url + request.path));

  const client = connectAgent(
    { url: `${configured.url}/buyer`, builtIn: false, auth },
    AbortSignal.timeout(60_000),
  );
  await client.send({ messageId: "m", data: { lines: 1 } }).next();
  expect(agent.heard).toEqual([{ lines: 1 }]);
  expect([configured.withToken, other.withToken]).toEqual([[`/buyer${CARD}`, "/buyer"], []]);
});
