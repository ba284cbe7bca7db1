import type { Metadata } from "next";
import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { ConsentScreen, RefusalScreen } from "@/components/connect/consent-screen";
import { findViewer } from "@/lib/accounts/auth";
import { readAuthorization } from "@/lib/accounts/oauth/authorize";
import { siteOf } from "@/lib/accounts/oauth/site";

export const metadata: Metadata = { title: "Connect an app" };

type Props = { searchParams: Promise<Record<string, string | string[] | undefined>> };

/** OAuth's authorization endpoint. On a team's desk, proxy.ts has led through sign-in first. */
export default async function AuthorizePage({ searchParams }: Props) {
  const query = new URLSearchParams(
    Object.entries(await searchParams).flatMap(([name, values = []]) =>
      [values].flat().map((value) => [name, value]),
    ),
  );
  const request = { headers: await headers() };
  const { asked, refusal } = await readAuthorization(siteOf(request.headers), query);
  if (asked) return <ConsentScreen {...asked} query={query.toString()} viewer={await findViewer(request)} />;
  // Anyone can register any site, so the browser goes back to one only when the person chooses to.
  if (refusal.back?.isLoopback) redirect(refusal.back.url);
  return <RefusalScreen {...refusal} />;
}
