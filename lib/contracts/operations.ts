import { z } from "zod";
import type { Operation, Operations } from "@/lib/platform/http/operation";
import * as accounts from "./accounts";
import { BrandColourBody, Branding } from "./branding";
import { ItemSearchQuery, ItemSearchReply, MatchesBody, MatchesReply } from "./catalog";
import * as commands from "./commands";
import { Customer, CustomerDetails, CustomersReply } from "./customer";
import { CustomerTokensReply, NewCustomerTokenBody, NewCustomerTokenReply } from "./customer-tokens";
import { StreamedQuoteEvent } from "./events";
import { Insights } from "./insights";
import * as instructions from "./instructions";
import { AcceptBody, BuyerView, ChangeRequestBody, DeclineBody } from "./offer";
import { Quote, QuoteList } from "./quote";
import { ServersReply } from "./servers";
import * as workspace from "./workspace";

const DOCUMENT = {
  files: ["application/pdf", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", "text/csv"],
};

const byBuyer = (summary: string, body?: z.ZodType): Operation => ({
  summary,
  isPublic: true,
  body,
  reply: BuyerView,
});

/** The desk's routes, by group, but for the commands, which describe themselves. A test fails when a route under app/api is missing here. */
export const OPERATIONS: Record<string, Operations> = {
  Quotes: {
    "POST /api/quotes": {
      summary: "Start a quote from text, a scenario or a file",
      body: commands.NewQuoteBody,
      upload: commands.QuoteDetailsBody,
      ...commands.STARTS_QUOTE,
    },
    "POST /api/quotes/related": {
      summary: "Find the open quotes that a message replies to. Starts no quote",
      body: instructions.RelatedBody,
      upload: instructions.RelatedBody.omit({ text: true }),
      reply: instructions.RelatedReply,
    },
    "GET /api/quotes": { summary: "List quotes", query: commands.QuoteListQuery, reply: QuoteList },
    "GET /api/insights": { summary: "Measure all of the workspace's quotes", reply: Insights },
    "GET /api/quotes/{id}": { summary: "Read a quote", query: commands.QuoteQuery, reply: Quote },
    "GET /api/drafts/{token}": {
      summary: "Download one revision's PDF, by the signed link that an MCP tool gave",
      isPublic: true,
      reply: { files: ["application/pdf"] },
    },
    "GET /api/quotes/{id}/events": {
      summary: "Follow a quote's events, from the start or from Last-Event-ID",
      headers: z.object({ "Last-Event-ID": z.int().nonnegative().optional() }),
      reply: { events: StreamedQuoteEvent },
    },
    "GET /api/quotes/{id}/{format}": { summary: "Download as pdf, xlsx or csv", reply: DOCUMENT },
    "GET /api/quotes/{id}/email": { summary: "Read the covering e-mail", reply: commands.CoveringEmail },
    "GET /api/quotes/{id}/eml": {
      summary: "Download the covering e-mail as a draft, with the PDF",
      reply: { files: ["message/rfc822"] },
    },
  },
  Buyer: {
    "GET /api/offers/{token}": byBuyer("Read the offer"),
    "POST /api/offers/{token}/accept": byBuyer("Accept every line, or some", AcceptBody),
    "POST /api/offers/{token}/decline": byBuyer("Decline", DeclineBody),
    "POST /api/offers/{token}/request-change": byBuyer("Ask for a change", ChangeRequestBody),
    "GET /api/offers/{token}/{format}": {
      summary: "Download as pdf, xlsx or csv",
      isPublic: true,
      reply: DOCUMENT,
    },
  },
  "Catalog and customers": {
    "GET /api/catalog/items": { summary: "Search items", query: ItemSearchQuery, reply: ItemSearchReply },
    "POST /api/catalog/matches": { summary: "Match texts to items", body: MatchesBody, reply: MatchesReply },
    "GET /api/customers": { summary: "List customers, price levels and terms", reply: CustomersReply },
    "POST /api/customers": { summary: "Add a customer", body: CustomerDetails, status: 201, reply: Customer },
    "POST /api/customers/{id}/tokens": {
      summary: "Make a token for the customer's agent, good only at /api/a2a/sales",
      body: NewCustomerTokenBody,
      status: 201,
      reply: NewCustomerTokenReply,
    },
    "GET /api/customers/{id}/tokens": { summary: "List a customer's tokens", reply: CustomerTokensReply },
    "GET /api/customer-tokens": { summary: "List every customer's tokens", reply: CustomerTokensReply },
    "DELETE /api/customers/{id}/tokens/{tokenId}": {
      summary: "Revoke a customer's token",
      reply: accounts.RevokedReply,
    },
  },
  Workspace: {
    "GET /api/health": {
      summary: "Ask whether it can take a quote",
      isPublic: true,
      reply: z.object({ status: z.literal("ok") }),
    },
    "GET /api/servers": { summary: "Ask each MCP server for its tools", reply: ServersReply },
    "POST /api/workspaces": {
      summary: "Open a private workspace on an open demo",
      isPublic: true,
      body: workspace.NewWorkspaceBody,
      status: 201,
      reply: workspace.NewWorkspaceReply,
    },
    "GET /api/session": { summary: "Read the caller's role and settings", reply: workspace.SessionReply },
    "PUT /api/session": {
      summary: "Switch a demo visitor's role",
      body: workspace.RoleBody,
      reply: workspace.SessionReply,
    },
    "PATCH /api/workspace": {
      summary: "Change settings",
      body: workspace.WorkspaceBody,
      reply: workspace.SessionReply,
    },
    "GET /api/workspace/policy-changes": {
      summary: "List the latest 50 changes to the tax rate and the approval thresholds",
      reply: workspace.PolicyChangesReply,
    },
    "DELETE /api/workspace": { summary: "Erase a demo visitor's workspace", reply: workspace.ErasedReply },
    "GET /api/branding": { summary: "Read the logo and the colour", reply: Branding },
    "PATCH /api/branding": { summary: "Set the colour", body: BrandColourBody, reply: Branding },
    "PUT /api/branding/logo": { summary: "Upload a logo", upload: z.object({}), reply: Branding },
    "DELETE /api/branding/logo": { summary: "Remove the logo", reply: Branding },
    "POST /api/tokens": {
      summary: "Make a token with the caller's role",
      body: accounts.NewTokenBody,
      status: 201,
      reply: accounts.NewTokenReply,
    },
    "DELETE /api/tokens": {
      summary: "Revoke every token and connected app of the caller's",
      reply: accounts.RevokedReply,
    },
    "GET /api/connected-apps": {
      summary: "List the apps that one has let in by OAuth, or as a manager all",
      reply: accounts.ConnectedAppsReply,
    },
    "POST /api/connected-apps": {
      summary: "Approve an app. It takes the consent page's cookie, and no token.",
      body: accounts.ApproveAppBody,
      reply: accounts.ApproveAppReply,
    },
    "DELETE /api/connected-apps/{id}": { summary: "Revoke an app", reply: accounts.RevokedReply },
  },
  "Accounts, with SIGN_IN on": {
    "POST /api/auth/sign-in/email": {
      summary: "Sign in, for a cookie",
      isPublic: true,
      body: accounts.SignInBody,
      reply: accounts.DoneReply,
    },
    "POST /api/auth/sign-out": { summary: "Sign out", isPublic: true, reply: accounts.DoneReply },
    "POST /api/auth/change-password": {
      summary: "Change one's password, and sign one's other browsers out",
      body: accounts.ChangePasswordBody,
      reply: accounts.DoneReply,
    },
    "GET /api/tokens": { summary: "List one's tokens, or as a manager all", reply: accounts.TokensReply },
    "DELETE /api/tokens/{id}": { summary: "Revoke a token", reply: accounts.RevokedReply },
    "GET /api/team": { summary: "List the people", reply: accounts.TeamReply },
    "POST /api/team": {
      summary: "Add a person, as a signed-in manager",
      body: accounts.NewPersonBody,
      status: 201,
      reply: accounts.Person,
    },
    "PATCH /api/team/{id}": {
      summary: "Change a person, as a signed-in manager",
      body: accounts.PersonBody,
      reply: accounts.Person,
    },
    "DELETE /api/team/{id}": {
      summary: "Remove a person, as a signed-in manager",
      reply: accounts.DoneReply,
    },
  },
};
