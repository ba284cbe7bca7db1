import { queryOptions } from "@tanstack/react-query";
import { RevokedReply } from "@/lib/contracts/accounts";
import {
  type CustomerToken,
  CustomerTokensReply,
  type NewCustomerTokenBody,
  NewCustomerTokenReply,
} from "@/lib/contracts/customer-tokens";
import { getQueryClient } from "./query-client";
import { deskRequest } from "./session";

export const customerTokensQuery = queryOptions({
  queryKey: ["accounts", "customer-tokens"],
  queryFn: async () => (await deskRequest("/api/customer-tokens", CustomerTokensReply)).tokens,
});

const pathOf = (customerId: string) => `/api/customers/${encodeURIComponent(customerId)}/tokens`;
const refresh = () => getQueryClient().invalidateQueries(customerTokensQuery);

export const createCustomerToken = ({ customerId, ...body }: NewCustomerTokenBody & { customerId: string }) =>
  deskRequest(pathOf(customerId), NewCustomerTokenReply, { method: "POST", body }).finally(refresh);

export const revokeCustomerToken = ({ id, customerId }: CustomerToken) =>
  deskRequest(`${pathOf(customerId)}/${id}`, RevokedReply, { method: "DELETE" }).finally(refresh);
