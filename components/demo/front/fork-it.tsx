import { CopyButton } from "@/components/ui/copy-button";

const COMMANDS = ["npm install --global .", "quotewire ../my-app", "cd ../my-app", "npm start"];

export function ForkIt() {
  return (
    <div className="dark flex items-start justify-between gap-3 rounded-2xl border bg-canvas p-5 text-ink sm:p-7">
      <pre className="font-[ui-monospace,Menlo,Consolas,monospace] text-[0.8125rem]/7 whitespace-pre-wrap sm:text-sm/7">
        <span className="text-muted"># In a copy of the source{"\n"}</span>
        {COMMANDS.join("\n")}
      </pre>
      <CopyButton text={COMMANDS.join("\n")} label="Copy" />
    </div>
  );
}
