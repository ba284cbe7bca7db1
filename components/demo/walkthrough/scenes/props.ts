import type { Walkthrough } from "@/lib/demo/walkthrough/contract";
import type { Story } from "@/lib/demo/walkthrough/facts";
import type { Pacing } from "../use-pacing";

export type SceneProps = {
  walkthrough: Walkthrough;
  story: Story;
  pacing: Pick<Pacing, "reset" | "saveSentence">;
};
