"use client";

import { useMutation } from "@tanstack/react-query";
import { Button } from "@/components/ui/button";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { useOrigin } from "@/components/ui/use-origin";
import { approveApp } from "./queries";

export function ApproveButton({ query }: { query: string }) {
  const hasScript = useOrigin() !== "";
  const { mutate, isPending, isSuccess, error } = useMutation({
    mutationFn: () => approveApp(query),
    onSuccess: ({ redirectUrl }) => location.replace(redirectUrl),
  });
  return (
    <>
      <Button
        variant="accent"
        size="large"
        disabled={!hasScript || isSuccess}
        busy={isPending}
        onClick={() => mutate()}
      >
        Approve
      </Button>
      <ErrorNotice error={error} className="col-span-full" />
      {/* The page stays when the address opens a program. */}
      {isSuccess && (
        <Notice tone="positive" className="col-span-full">
          Approved. Go on in the app.
        </Notice>
      )}
    </>
  );
}
