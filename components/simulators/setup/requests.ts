import { queryOptions } from "@tanstack/react-query";
import { deskRequest } from "@/lib/queries/session";
import { type BusinessBody, BusinessReply } from "@/lib/simulators/business/contract";
import { ImportResult } from "@/lib/simulators/catalog-import/contract";
import { formOf } from "../catalog/requests";

export const CUSTOMERS_PATH = "/api/business/customers";
export const pricesPath = (slug: string) => `/api/business/suppliers/${slug}/prices`;

export const businessQuery = queryOptions({
  queryKey: ["business"],
  queryFn: () => deskRequest("/api/business", BusinessReply),
});

export const saveNames = (body: BusinessBody) =>
  deskRequest("/api/business", BusinessReply, { method: "PATCH", body });

export const importTo = (path: string, file: File, choices: object) =>
  deskRequest(path, ImportResult, { method: "POST", body: formOf(file, choices) });

export const removeImport = (path: string) => deskRequest(path, BusinessReply, { method: "DELETE" });
