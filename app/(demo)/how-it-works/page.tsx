import {
  AskingAndWaiting,
  HandlesAgainstSessions,
  LifeOfATask,
  McpAgainstA2a,
} from "@/components/demo/how-it-works/chapters";
import { RunBar } from "@/components/demo/how-it-works/run-bar";
import { SiteHeader } from "@/components/demo/site/headings";

export const metadata = { title: "How it works" };

// It quotes source files, which only the build can read.
export const dynamic = "force-static";

export default function HowItWorksPage() {
  return (
    <>
      <SiteHeader
        title="How it works"
        lead="The ideas, with exchanges as they crossed the wire and the code that made them."
      />
      <RunBar />
      <McpAgainstA2a />
      <HandlesAgainstSessions />
      <LifeOfATask />
      <AskingAndWaiting />
    </>
  );
}
