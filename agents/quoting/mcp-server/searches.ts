import { describeUnreadable } from "@/lib/contracts/customer";
import { deskTools } from "@/lib/contracts/desk-tools";
import { hasWordsOf } from "@/lib/domain/has-words";
import { shorten } from "@/lib/platform/process/text";
import { implement } from "@/lib/server/endpoints";
import { connectSystems } from "@/lib/systems/connect";
import { getCustomer, listAllCustomers } from "@/lib/systems/customers";
import { loadQuote } from "../agent";
import { searchItems } from "../views/item-search";
import { listQuotes } from "../views/quote-list";
import { findQuote } from "./find-quote";

const DESCRIPTION_LENGTH = 200;

export const SEARCHES = [
  implement(deskTools.listQuotes, async ({ turn, ...query }, caller) => {
    const viewer = { ...caller, role: turn ?? caller.role };
    const { quotes, nextCursor, waiting } = await listQuotes(viewer, {
      ...query,
      waiting: turn !== undefined,
    });
    return { quotes: quotes.map((one) => ({ ...one, quote: one.id })), nextCursor, waitingFor: waiting };
  }),

  implement(deskTools.searchItems, async ({ quote: named, customerId, ...query }, caller) => {
    const { workspace } = caller;
    const quote = named ? await loadQuote(await findQuote(named, caller)) : null;
    const catalog = quote?.catalog ?? null;
    const customer = customerId
      ? await getCustomer(connectSystems(workspace.id), customerId, catalog)
      : quote?.customer;
    const items = await searchItems(workspace, query, { catalog, customer });
    return {
      currency: quote?.currency ?? workspace.settings.currency,
      items: items.map((item) => ({
        ...item,
        description: item.description && shorten(item.description, DESCRIPTION_LENGTH),
      })),
    };
  }),

  implement(deskTools.searchCustomers, async ({ search, limit }, { workspace }) => {
    const { customers, unreadable } = await listAllCustomers(connectSystems(workspace.id), null);
    const hasWords = hasWordsOf(search);
    const fits = ({
      id,
      name,
      contact,
      email,
      otherEmails,
    }: (typeof customers | typeof unreadable)[number]) => hasWords(id, name, contact, email, ...otherEmails);
    const found = customers.filter(fits);
    return {
      customers: found.slice(0, limit),
      matchCount: found.length,
      unreadable: unreadable.filter(fits).slice(0, limit).map(describeUnreadable),
    };
  }),
];
