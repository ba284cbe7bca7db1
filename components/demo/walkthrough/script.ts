import { type Step, STEPS, type Walkthrough } from "@/lib/demo/walkthrough/contract";
import { type Cue, cueFor, questionsToAnswer } from "@/lib/demo/walkthrough/cues";
import {
  awardOf,
  changeRequestOf,
  gapsIn,
  hasCountered,
  negotiationOf,
  linesAndOptions,
  pricedLines,
  sendingsOf,
  type Story,
  wasReplyLost,
} from "@/lib/demo/walkthrough/facts";
import { answersTo } from "@/lib/demo/walkthrough/rehearsal";

// For the presenter's eyes. A point is made only in a run that bears it out, and the figures are in the captions.

export const STEP_NAMES: Record<Step, string> = {
  request: "The request",
  unclear: "Matching",
  stock: "Stock",
  bargain: "Bargaining",
  award: "The award",
  approval: "Approval",
  estimate: "The Estimate",
  offer: "The buyer’s page",
  counter: "The counter",
  revision: "The new quote",
  order: "The order",
  floors: "The floors",
  close: "Results",
};

const OPENING = [
  "This is how orders really arrive. Ask how long one like it takes their team.",
  "Nothing that follows is recorded. The agents do the work as you watch.",
];
const MOVE_ON = "This run does not take this turn. Read out why, and go on.";

type Points = (story: Story) => (string | false)[];

const POINTS: Record<Exclude<Step, "request">, Points> = {
  unclear: ({ quote }) => [
    "The customer’s words are on the left, and the catalog’s items on the right.",
    "Where it is in doubt, the agent asks. A wrong item costs more than a question.",
    questionsToAnswer(quote).length > 0 &&
      "Choose, search or type an answer, and later runs repeat it. Or leave it, and the rep answers two steps on.",
  ],
  stock: ({ quote }) =>
    linesAndOptions(quote).some(({ held }) => held.length > 0)
      ? [
          "The clear lines wait for nobody. They are priced and held at once.",
          "A hold keeps another rep from promising the same goods.",
          "Point at the map: each of these was an MCP call, a question with an immediate answer.",
        ]
      : ["What is in stock is held at once. This request has nothing to hold."],
  bargain: ({ quote }) =>
    negotiationOf(quote)?.taskId
      ? [
          "Bargaining takes time, so it is handed to a second agent as an A2A task.",
          negotiationOf(quote)?.status === "working" &&
            "Reload the audience’s window now. The task runs on the server, and the page catches up.",
          "No supplier sees another’s offer, or what the customer pays.",
        ]
      : ["Suppliers are bargained with only for what stock does not cover, and only if one carries it."],
  award: ({ quote }) =>
    awardOf(quote)
      ? [
          "A solver weighs price, freight, packs and lead time over the whole basket.",
          "The suppliers are simulated. They show the method, and promise no figure.",
        ]
      : [MOVE_ON],
  approval: ({ quote }) =>
    pricedLines(quote).length > 0
      ? [
          "Margin is on landed cost, freight included.",
          "Rules decide what a manager must see: margin, discount, size and credit. They set the thresholds.",
          gapsIn(quote).notQuoted.length > 0 && "What is not quoted is listed for the buyer, in their words.",
        ]
      : [MOVE_ON],
  estimate: (story) =>
    wasReplyLost(story)
      ? [
          "We broke this on purpose. NetSuite did the work, and its reply never came.",
          "The agent cannot know which, so it sends the same write under the same key.",
          "The list is read back from NetSuite. Ask whether they have ever had a duplicate.",
        ]
      : [sendingsOf(story.quote).length > 0 ? "The list is read back from NetSuite." : MOVE_ON],
  offer: ({ quote }) =>
    quote.offer
      ? [
          "The buyer needs no account. The letterhead is the distributor’s.",
          quote.status === "sent" &&
            "Open the PDF. Or open the page, and ask for a change in your own words.",
        ]
      : [MOVE_ON],
  counter: ({ quote }) =>
    hasCountered(quote)
      ? [
          "Ask how long a small change takes their team.",
          "The rep says what to do, and the desk shows the effect before anything changes.",
          changeRequestOf(quote) !== undefined && "Type another sentence if you like. Later runs repeat it.",
        ]
      : [MOVE_ON],
  revision: ({ quote }) =>
    quote.offer && sendingsOf(quote).length > 1
      ? [
          "An approval is for one revision, so the rules have judged the new figures.",
          "The same Estimate is updated, and the buyer cannot order the old prices.",
          quote.status === "sent" && "To show a partial order, open the buyer’s page and accept some lines.",
        ]
      : [MOVE_ON],
  order: ({ quote }) => [
    "Before it orders, the agent checks stock, credit, date and margin again.",
    quote.records.salesOrder
      ? "Nobody retyped anything."
      : "It places no order that fails a check. A person decides what happens then.",
  ],
  floors: ({ quote }) =>
    awardOf(quote)
      ? [
          "Only a simulation can show this: what a supplier would have taken.",
          "So the bargaining is scored against the best possible, and not against a guess.",
        ]
      : [MOVE_ON],
  close: () => [
    "Ask for their quotes a month and minutes per line, and type them in. The assumptions are under the figure.",
    "Time to quote includes any time that a question waited while you talked.",
    "Save the run as one file to leave behind. It opens without a network, and shows costs and margins.",
    "If you loaded their data, erase the workspace while they watch.",
  ],
};

export function pointsFor({ step }: Walkthrough, story: Story | null): string[] {
  if (step === "request") return OPENING;
  return story ? POINTS[step](story).filter((point) => point !== false) : [];
}

function effectsOf(cue: Cue, { quote, counter }: Story, { rehearsed }: Walkthrough): string[] {
  const lostReply = quote.records.estimate ? [] : ["NetSuite’s first reply is cut off."];
  switch (cue.act) {
    case "answer":
      return questionsToAnswer(quote).map((question) => {
        const [answer] = answersTo(question, quote, rehearsed);
        const line = linesAndOptions(quote).find(({ id }) => id === question.lineId);
        return `The rep answers “${answer?.label}”${line ? ` for line ${line.number}` : ""}${answer?.isRehearsed ? ", as in rehearsal" : ""}.`;
      });
    case "resume":
      return ["The agent tries again."];
    case "approve":
      return quote.offer ? ["A manager approves."] : ["A manager approves, and the rep sends.", ...lostReply];
    case "send":
      return ["The rep sends the quote.", ...lostReply];
    case "counter":
      return ["The buyer asks for a better price."];
    case "revise":
      if (counter?.isAnswered !== false) return ["The rep answers the buyer."];
      return counter.after
        ? [`The rep applies “${counter.sentence}”, gets any approval, and sends again.`]
        : ["The rep keeps the quote as sent."];
    case "accept":
      return ["The buyer accepts every quoted line."];
  }
}

export function nextPress(walkthrough: Walkthrough, story: Story | null): string[] {
  const { step, reached } = walkthrough;
  const next = STEPS[STEPS.indexOf(step) + 1];
  if (step !== reached) return ["Shows the next step again. Nothing is done twice."];
  if (step === "request" || !story) return ["Hands the request to the quoting agent."];
  const cue = cueFor(step, story.quote) ?? (next && cueFor(next, story.quote));
  if (cue) return effectsOf(cue, story, walkthrough);
  return [next ? `Goes on to “${STEP_NAMES[next]}”.` : "This is the last step."];
}
