import { queryOptions } from "@tanstack/react-query";
import { Customer, type CustomerDetails, CustomersReply } from "@/lib/contracts/customer";
import { getQueryClient } from "./query-client";
import { deskRequest } from "./session";

export const customersQuery = queryOptions({
  queryKey: ["customers"],
  queryFn: () => deskRequest("/api/customers", CustomersReply),
  staleTime: 60_000,
});

export async function addCustomer(details: CustomerDetails): Promise<Customer> {
  const customer = await deskRequest("/api/customers", Customer, { method: "POST", body: details });
  await getQueryClient().invalidateQueries(customersQuery);
  return customer;
}
