import { useMutation } from "@tanstack/react-query";
import Link from "next/link";
import { z } from "zod";
import { Button } from "@/components/ui/button";
import { CodeBlock } from "@/components/ui/code-block";
import { CopyButton } from "@/components/ui/copy-button";
import { ErrorNotice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { deskRequest, useIsOpenDemo } from "@/lib/queries/session";
import { revokeTokensAndApps } from "./queries";

type TokenPanelProps = { token: string | undefined; onChange: (token: string | undefined) => void };

export function TokenPanel({ token, onChange }: TokenPanelProps) {
  const isOpenDemo = useIsOpenDemo();
  const mint = useMutation({
    mutationFn: () =>
      deskRequest("/api/tokens", z.object({ token: z.string() }), { method: "POST", body: {} }),
    onSuccess: (reply) => onChange(reply.token),
  });
  const revoke = useMutation({
    mutationFn: revokeTokensAndApps,
    onSuccess: () => onChange(undefined),
  });
  const command = `export TOKEN=${token}`;

  return (
    <Panel title="Your token" actions={token && <CopyButton text={command} label="Copy" />}>
      <div className="space-y-3 p-4">
        <p className="text-muted">
          {isOpenDemo === false ? (
            <>
              It acts as you, at the REST API and the desk’s MCP server. Revoke it in{" "}
              <Link href="/account" className="link">
                your account
              </Link>
              .
            </>
          ) : (
            "It opens your workspace alone, at every endpoint here. What your client does shows up on this site."
          )}
        </p>
        {token && <CodeBlock label="Token" text={command} className="whitespace-pre!" />}
        <ErrorNotice error={mint.error ?? revoke.error} />
        <div className="flex flex-wrap items-center gap-2">
          <Button
            variant={token ? "secondary" : "accent"}
            busy={mint.isPending}
            onClick={() => mint.mutate()}
          >
            {token ? "Make another" : "Make a token"}
          </Button>
          {isOpenDemo && (
            <Button variant="ghost" busy={revoke.isPending} onClick={() => revoke.mutate()}>
              Revoke all my tokens
            </Button>
          )}
          <span role="status" className="text-xs text-muted">
            {revoke.isSuccess &&
              !token &&
              "Revoked, with every connected app. This browser keeps its workspace."}
          </span>
        </div>
      </div>
    </Panel>
  );
}
