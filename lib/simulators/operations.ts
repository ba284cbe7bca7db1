import type { Operations } from "@/lib/platform/http/operation";
import {
  BusinessBody,
  BusinessReply,
  CustomerChoices,
  CustomersPreview,
  PriceChoices,
  PricesPreview,
} from "./business/contract";
import {
  CurrentCatalog,
  ImportChoices,
  ImportPreview,
  ImportResult,
  RedoReply,
  VersionBody,
} from "./catalog-import/contract";
import { Faults } from "./faults/contract";

/** The simulators' part of the REST API. The other routes under /api/demo serve their own pages, and may change. */
export const OPERATIONS: Operations = {
  "GET /api/catalog": { summary: "Describe the workspace's catalog", reply: CurrentCatalog },
  "POST /api/catalog": { summary: "Replace the catalog", upload: ImportChoices, reply: ImportResult },
  "POST /api/catalog/preview": {
    summary: "See how a file would be imported",
    upload: ImportChoices,
    reply: ImportPreview,
  },
  "POST /api/catalog/undo": {
    summary: "Go back to the catalog before",
    body: VersionBody,
    reply: CurrentCatalog,
  },
  "GET /api/catalog/redo": { summary: "Name the import that redo brings back", reply: RedoReply },
  "POST /api/catalog/redo": {
    summary: "Bring back the import last undone",
    body: VersionBody,
    reply: CurrentCatalog,
  },
  "GET /api/business": { summary: "Describe the workspace's own business", reply: BusinessReply },
  "PATCH /api/business": {
    summary: "Name the warehouses and the simulated suppliers",
    body: BusinessBody,
    reply: BusinessReply,
  },
  "POST /api/business/customers": {
    summary: "Import the customers",
    upload: CustomerChoices,
    reply: ImportResult,
  },
  "POST /api/business/customers/preview": {
    summary: "See how a file of customers would be imported",
    upload: CustomerChoices,
    reply: CustomersPreview,
  },
  "DELETE /api/business/customers": { summary: "Go back to the demo's customers", reply: BusinessReply },
  "POST /api/business/suppliers/{slug}/prices": {
    summary: "Import a supplier's price file",
    upload: PriceChoices,
    reply: ImportResult,
  },
  "POST /api/business/suppliers/{slug}/prices/preview": {
    summary: "See how a price file would be imported",
    upload: PriceChoices,
    reply: PricesPreview,
  },
  "DELETE /api/business/suppliers/{slug}/prices": {
    summary: "Remove a supplier's price file",
    reply: BusinessReply,
  },
  "GET /api/demo/faults": { summary: "List the faults that are switched on", reply: Faults },
  "PUT /api/demo/faults": { summary: "Set the fault switches", body: Faults, reply: Faults },
};
