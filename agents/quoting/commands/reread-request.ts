import { RevisionBody } from "@/lib/contracts/commands";
import { TableChoice } from "@/lib/contracts/reading";
import { withChosenRoles } from "@/lib/domain/column-roles";
import { connectSystems } from "@/lib/systems/connect";
import { loadQuote } from "../agent";
import { catalogOf, readStoredRequest, referenceOf, takeReading } from "../lines/take-reading";
import { isOpen } from "../rules/allowed";
import { takeOver } from "../rules/ordering";
import { revise } from "../state";
import { counted } from "../views/wording";
import { defineCommand } from "./command";

/** Reads the request's table with the rep's sheet or columns. Its lines replace the quote's. */
export const reread = defineCommand({
  name: "reread",
  summary: "Read the request's table another way",
  body: TableChoice.extend(RevisionBody.shape),
  when: isOpen,
  unlisted: true,
  async run(choice, { caller, key, change }) {
    const { id, settings } = caller.workspace;
    const current = await loadQuote(key);
    const { table } = current.request;
    const sheet = choice.sheet ?? table?.sheet ?? 0;
    const shownRoles = sheet === table?.sheet ? table.columns.map(({ role }) => role) : [];
    const { [sheet]: _replaced, ...corrections } = current.corrections;
    if (choice.roles)
      corrections[sheet] = shownRoles.length > 0 ? withChosenRoles(shownRoles, choice.roles) : choice.roles;
    const reading = await readStoredRequest(
      current,
      await catalogOf(current, connectSystems(id), settings),
      settings,
      { sheet },
      corrections,
    );

    return change((quote) => {
      takeOver(quote);
      quote.lines = [];
      quote.handback = null;
      quote.rereadings++;
      quote.corrections = corrections;
      // What the rep has set stays.
      if (quote.reference === referenceOf(quote.request)) quote.reference = referenceOf(reading);
      if (quote.needBy === quote.request.needBy) quote.needBy = reading.needBy;
      takeReading(quote, reading);
      revise(quote, caller, `Read the request again, as ${counted(reading.lines.length, "line")}`);
    });
  },
});
