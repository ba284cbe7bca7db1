"use client";

import { useQuery } from "@tanstack/react-query";
import { usePathname, useRouter } from "next/navigation";
import { useEffect } from "react";
import type { BuyerView } from "@/lib/contracts/offer";
import { hasReplyQuery, offerStatusQuery } from "@/lib/queries/offers";
import { RequestError } from "@/lib/queries/request";

function useRefresh(isOutdated: boolean): null {
  const router = useRouter();
  useEffect(() => {
    if (isOutdated) router.refresh();
  }, [isOutdated, router]);
  return null;
}

/** Has the page rendered again once the offer's status has changed, or its link no longer stands. */
export function StatusWatcher({ token, shown }: { token: string; shown: BuyerView["status"] }) {
  const { data: status, error } = useQuery(offerStatusQuery(token, shown));
  return useRefresh(status !== shown || (error instanceof RequestError && error.isRefusal));
}

/** The same, once a replaced link leads to its reply. */
export function ReplyWatcher() {
  return useRefresh(useQuery(hasReplyQuery(usePathname())).data);
}
