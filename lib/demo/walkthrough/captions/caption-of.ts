import type { Step, Walkthrough } from "../contract";
import { type Cue, cueFor, isUnfolding } from "../cues";
import type { Story } from "../facts";
import { answersTo } from "../rehearsal";
import * as selling from "./selling";
import { type Caption, caption } from "./sentences";
import * as sourcing from "./sourcing";

// A caption says what happened in this run. Where a turn of the story did not occur, it says that.

export const CAPTIONS: Record<Exclude<Step, "request">, (story: Story) => Caption> = {
  ...sourcing,
  ...selling,
};

/** For a step that is on screen while somebody still owes it something. */
function awaiting(cue: Cue, { quote }: Story, { rehearsed }: Walkthrough): Caption {
  switch (cue.act) {
    case "resume":
      return caption("The agent has stopped", quote.failure?.message, "Next tries again.");
    case "answer": {
      const [answer] = answersTo(cue.question, quote, rehearsed);
      return caption("The agent has a question", cue.question.prompt, `Next answers “${answer?.label}”.`);
    }
    case "approve":
      return caption(
        "A manager has to decide",
        ...quote.approval.reasons.map(({ message }) => message),
        "Next approves it.",
      );
    case "send":
      return caption("The quote is ready", "Next sends it.");
    case "revise":
      return caption("The buyer asks for a change", "Next has the rep answer.");
    case "counter":
    case "accept":
      return caption("The buyer has the quote", `Next has them ${cue.act}.`);
  }
}

export function captionOf(walkthrough: Walkthrough, story: Story | null): Caption {
  const { step, reached, request } = walkthrough;
  if (step === "request") {
    return request.isOwn
      ? caption("A request comes in", "It is an e-mail, not a form. The quoting agent gets it just as it is.")
      : caption(
          "A messy e-mail comes in",
          "Shorthand, mixed units and no SKUs. A rep would look up each line by hand. The quoting agent gets it just as it is.",
        );
  }
  if (!story) return caption("One moment", "Fetching the quote.");

  const { quote } = story;
  const cue = step === reached ? cueFor(step, quote) : null;
  if (cue) return awaiting(cue, story, walkthrough);
  if (reached === "unclear" && quote.step && isUnfolding(step, quote))
    return caption("The agent reads it", `${quote.steps[quote.step]?.label}.`);
  return CAPTIONS[step](story);
}
