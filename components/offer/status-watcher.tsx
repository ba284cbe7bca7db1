"use client";

import { useQuery } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { useEffect } from "react";
import type { BuyerView } from "@/lib/contracts/offer";
import { offerStatusQuery } from "@/lib/queries/offers";
import { RequestError } from "@/lib/queries/request";

/** Has the page rendered again once the offer's status has changed, or its link no longer stands. */
export function StatusWatcher({ token, shown }: { token: string; shown: BuyerView["status"] }) {
  const router = useRouter();
  const { data: status, error } = useQuery(offerStatusQuery(token, shown));
  const isOutdated = status !== shown || (error instanceof RequestError && error.isRefusal);

  useEffect(() => {
    if (isOutdated) router.refresh();
  }, [isOutdated, router]);

  return null;
}
