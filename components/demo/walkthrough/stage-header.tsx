import { useQuery } from "@tanstack/react-query";
import { type LucideIcon, Maximize, NotebookText, RotateCcw, SlidersHorizontal, X } from "lucide-react";
import { useState } from "react";
import { brandFill, Logo } from "@/components/branding/brand";
import { ThemeToggle } from "@/components/shell/theme-toggle";
import { Button, ButtonLink, IconButton } from "@/components/ui/button";
import { NO_BRANDING } from "@/lib/contracts/branding";
import type { Walkthrough } from "@/lib/demo/walkthrough/contract";
import { brandingQuery } from "@/lib/queries/branding";
import { useSession } from "@/lib/queries/session";
import { SetupDialog } from "./setup-dialog";

function Tool({ icon: Icon, name, onClick }: { icon: LucideIcon; name: string; onClick: () => void }) {
  return (
    <Button variant="ghost" aria-label={name} className="max-md:w-8 max-md:px-0" onClick={onClick}>
      <Icon aria-hidden />
      <span className="max-md:hidden">{name}</span>
    </Button>
  );
}

const openNotes = () => window.open("/walkthrough/notes", "walkthrough-notes", "popup,width=620,height=760");

const toggleFullScreen = () =>
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen());

export function StageHeader({ walkthrough, onReset }: { walkthrough: Walkthrough; onReset: () => void }) {
  const { data: branding = NO_BRANDING } = useQuery(brandingQuery);
  const session = useSession();
  const [isSettingUp, setSettingUp] = useState(false);
  return (
    <header className="flex h-12 shrink-0 items-center border-b bg-surface pr-2 sm:pr-4">
      <div
        style={brandFill(branding)}
        className="mr-auto flex h-full min-w-0 items-center gap-3 px-4 sm:px-6 lg:min-w-96"
      >
        <Logo branding={branding} className="h-8 max-w-28 max-sm:hidden" />
        <p className="truncate text-base font-semibold tracking-tight">{session?.settings.companyName}</p>
      </div>
      <Tool icon={SlidersHorizontal} name="Set up" onClick={() => setSettingUp(true)} />
      <Tool icon={NotebookText} name="Notes" onClick={openNotes} />
      <Tool icon={RotateCcw} name="Reset" onClick={onReset} />
      <div className="flex items-center max-md:hidden">
        {document.fullscreenEnabled && (
          <IconButton icon={Maximize} label="Full screen" onClick={toggleFullScreen} />
        )}
        <ThemeToggle />
      </div>
      <ButtonLink href="/" variant="ghost" size="icon" aria-label="Leave the walkthrough">
        <X aria-hidden />
      </ButtonLink>
      {isSettingUp && session && (
        <SetupDialog session={session} walkthrough={walkthrough} onClose={() => setSettingUp(false)} />
      )}
    </header>
  );
}
