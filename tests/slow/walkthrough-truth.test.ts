import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { buyerViewQuery } from "@/components/demo/walkthrough/queries";
import { Scene } from "@/components/demo/walkthrough/scenes/scene";
import { nextPress, pointsFor } from "@/components/demo/walkthrough/script";
import { captionOf } from "@/lib/demo/walkthrough/captions/caption-of";
import { STEPS } from "@/lib/demo/walkthrough/contract";
import { formatIn } from "@/lib/domain/format";
import { sessionQuery } from "@/lib/queries/session";
import { DEMO_NAMES } from "../support/business";
import { checkCaption, checkFloors } from "../support/caption-oracle";
import { inventBusiness, openInvented } from "../support/invented-business";
import { tell, WALKTHROUGH } from "../support/walkthrough";

// WALKTHROUGH_SEEDS=100-199 runs others, and WALKTHROUGH_SEEDS=7 one.
const [FIRST, LAST = FIRST] = (process.env.WALKTHROUGH_SEEDS ?? "0-29").split("-").map(Number);
const SEEDS = Array.from({ length: LAST - FIRST + 1 }, (_, index) => FIRST + index);

const ENTITIES = { amp: "&", quot: '"', lt: "<", gt: ">", "#x27": "'" };
/** A row to a line, with a tab after each cell. */
const textOf = (html: string) =>
  html
    .replaceAll(/<\/t[dh]>/g, "\t")
    .replaceAll(/<\/(?:tr|li|h\d)>/g, "\n")
    .replaceAll(/<input[^>]* value="([^"]*)"[^>]*>|<[^>]*>/g, "$1")
    .replaceAll(/&(#?\w+);/g, (_, name) => ENTITIES[name] ?? String.fromCodePoint(Number(name.slice(1))));

/** All that the stage would have loaded by this step. What cannot have changed is kept from `earlier`. */
async function look(desk, place, earlier) {
  const quote = await desk.settled(place.quoteId);
  const { step } = place;
  const negotiation = quote.negotiations.findLast(({ current }) => current) ?? quote.negotiations.at(-1);
  const seen = { ...earlier, quote, step };
  if (step === "estimate") seen.events = await desk.eventsOf(quote);
  if (step === "estimate") seen.estimates = await desk.backOffice("estimates");
  if (["counter", "revision"].includes(step)) Object.assign(seen, await desk.get(`${WALKTHROUGH}/counter`));
  if (step === "floors" && negotiation?.award)
    seen.floors = await desk.get(`/api/demo/floors?taskId=${negotiation.taskId}`);
  if (step === "close") seen.insights = await desk.get("/api/insights");
  if (["offer", "revision", "close"].includes(step) && quote.offer)
    seen.buyerView = await desk.buyer.get(`/api/offers/${quote.offer.offerToken}`);
  return { ...seen, place };
}

/** The real scene, from the same story as the caption. */
function sceneOf(walkthrough, story, { session, buyerView }) {
  const client = new QueryClient();
  client.setQueryData(sessionQuery.queryKey, session);
  client.setQueryData(buyerViewQuery(story.quote.offer?.offerToken, story.quote).queryKey, buyerView);
  const scene = createElement(Scene, { walkthrough, story, pacing: { reset() {}, saveSentence() {} } });
  return textOf(renderToStaticMarkup(createElement(QueryClientProvider, { client }, scene)));
}

function check(seen, run) {
  const { quote, step, session, place } = seen;
  const walkthrough = { ...place, step };
  const story = {
    events: [],
    ...seen,
    workload: place.workload,
    format: formatIn(session.settings, quote.currency),
  };
  const caption = captionOf(walkthrough, story);
  const { figures, lineNumbers } = checkCaption(caption, { ...run, ...seen });

  const scene = sceneOf(walkthrough, story, seen);
  const beside = `${step}: “${caption.text}” beside\n${scene}`;
  for (const figure of figures.flatMap((one) => one.split(/, and |, | and /)))
    expect(scene, beside).toContain(figure);
  for (const number of lineNumbers)
    expect(scene, beside).toMatch(new RegExp(`^${number}\t|Line ${number} `, "m"));
  if (step === "floors" && seen.floors?.suppliers.length)
    checkFloors(scene.split("Floor\t\n")[1].trim().split("\n"), { ...run, ...seen });

  const notes = [...pointsFor(walkthrough, story), ...nextPress(walkthrough, story)].join("\n");
  expect([caption.text, scene, notes].join("\n")).not.toMatch(DEMO_NAMES);
  expect(scene + notes).not.toMatch(/\bPO PO|undefined|NaN/);
  if (!quote.records.estimate) expect(notes).not.toMatch(/broke this|read back|Open the PDF/);
  if (!quote.negotiations.some(({ taskId }) => taskId)) expect(notes).not.toMatch(/A2A|solver|Reload/);
  if (!quote.records.salesOrder) expect(notes).not.toMatch(/retyped/);
  if (step === "stock" && step === place.reached)
    for (const { number } of quote.lines.filter(({ progress }) => progress === "question"))
      expect(notes).toContain(`for line ${number}.`);
  return caption;
}

/** What a presenter may do beside pressing Next. */
async function improvise(desk, { step, quote }, twists) {
  if (quote.status !== "sent" && step !== "counter") return;
  const asBuyer = (action, body) => desk.buyer.post(`/api/offers/${quote.offer.offerToken}/${action}`, body);
  // This buyer picks the last of a line's options.
  const lineIds = quote.lines
    .filter(({ amount }) => amount)
    .map(({ id }) => quote.options.findLast(({ optionFor }) => optionFor === id)?.id ?? id);
  if (step === "counter" && twists.has("unreadable sentence"))
    await desk.patch(WALKTHROUGH, { sentence: "make it nicer" });
  else if (step === "offer" && twists.has("declined")) await asBuyer("decline", {});
  else if (step === "offer" && twists.has("accepted at once"))
    await asBuyer("accept", { poNumber: "7741", lineIds });
  else if (step === "revision" && twists.has("partial acceptance"))
    await asBuyer("accept", { poNumber: "PO-5521", lineIds: lineIds.slice(0, -1) });
  else return;
  await desk.settled(quote.id);
}

test.for(SEEDS)("every caption is true of business %i", async (seed) => {
  const business = inventBusiness(seed);
  const { twists, text, settings, customer, suppliers } = business;
  const desk = await openInvented(business);
  const [{ session }, { customers }] = await Promise.all([
    desk.get("/api/session"),
    desk.get("/api/customers"),
  ]);
  let place = (await tell(desk, text, customers[0].id)).body;

  const looks: any[] = [];
  for (let presses = 0; place.step !== "close"; presses++) {
    expect(presses, `Stuck at ${place.step}`).toBeLessThan(STEPS.length + 8);
    place = await desk.post(`${WALKTHROUGH}/moves`, { version: place.version, direction: "next" });
    looks.push(await look(desk, place, looks.at(-1) ?? { session }));
    await improvise(desk, looks.at(-1), twists);
    if (place.step === "counter") looks.push(await look(desk, place, looks.at(-1)));
  }

  const quotes = looks.map(({ quote }) => quote);
  const sent = [
    ...new Map(quotes.filter(({ status }) => status === "sent").map((one) => [one.revision, one])).values(),
  ];
  const askedIds = [
    ...new Set(quotes.flatMap(({ questions }) => questions.flatMap(({ lineId }) => lineId ?? []))),
  ];
  const run = { settings, customer, suppliers, askedIds };
  // Before it was applied, the sentence is held to what it then did.
  const sentBy = ({ step, quote }) =>
    step === "counter" ? sent : sent.filter((one) => one.revision <= quote.revision);
  for (const [index, seen] of looks.entries()) {
    const isRetyped =
      seen.step === "counter" && twists.has("unreadable sentence") && looks[index + 1].step === "counter";
    if (!isRetyped) check(seen, { ...run, sent: sentBy(seen) });
  }

  // Going back shows each step again, with the quote as it ended.
  const last = looks.at(-1);
  const told = Object.fromEntries(
    STEPS.slice(1).map((step) => [step, check({ ...last, step }, { ...run, sent })]),
  );

  const saved = textOf(await (await desk.fetchRaw("GET", `${WALKTHROUGH}/record`)).text());
  const [story] = saved.split("What was simulated");
  expect(saved).not.toMatch(DEMO_NAMES);
  expect(story).not.toMatch(/\bPO PO|undefined|NaN/);
  expect(story).toMatch(/Results\n[^]*Assumptions\n[^]*The request\n/);
  for (const step of ["bargain", "approval", "order"]) expect(story).toContain(told[step].text);
  for (const { number } of [...last.quote.lines, ...last.quote.options])
    expect(story).toMatch(new RegExp(`^${number}\t`, "m"));
  const floors = story.split("Floor\t\n")[1]?.split(/\n\s*The (?:counter|order)\n/)[0];
  if (floors) checkFloors(floors.trim().split("\n"), { ...run, ...last });

  // The twists did happen.
  expect(last.quote.options).toHaveLength(business.hasLadder ? 2 : 0);
  const isStopped = ["nothing matches", "declined"].some((twist) => twists.has(twist));
  if (!isStopped) expect(last.quote.status).toBe(twists.has("credit hold") ? "needs_input" : "ordered");
  if (twists.has("partial acceptance") && last.quote.status === "ordered")
    expect(told.order.title).toBe("The buyer accepts part of it");
  if (business.hasLadder && twists.has("accepted at once") && last.quote.status === "ordered")
    expect(told.stock.text).toContain("gave way to an option");
  if (twists.has("no match") || twists.has("no price")) expect(told.bargain.text).toContain("not quoted");
});
