import { QueryClient } from "@tanstack/react-query";
import { RequestError } from "./request";

const MAX_RETRIES = 2;

function createQueryClient(): QueryClient {
  return new QueryClient({
    defaultOptions: {
      // The server may be on this machine, so the browser's being offline says nothing about it.
      queries: {
        networkMode: "always",
        staleTime: 5_000,
        retry: (failures, error) =>
          failures < MAX_RETRIES && !(error instanceof RequestError && error.isRefusal),
      },
      mutations: { networkMode: "always" },
    },
  });
}

let browserClient: QueryClient | undefined;

/** One cache per tab. A render on the server gets an empty one, so that visitors share nothing. */
export function getQueryClient(): QueryClient {
  return typeof window === "undefined" ? createQueryClient() : (browserClient ??= createQueryClient());
}
