import { Play, RotateCcw } from "lucide-react";
import type { ComponentProps } from "react";
import { Button } from "@/components/ui/button";

type RunButtonProps = ComponentProps<typeof Button> & { isRepeat?: boolean; onRun: () => void };

export function RunButton({ isRepeat = false, onRun, children, ...button }: RunButtonProps) {
  const Icon = isRepeat ? RotateCcw : Play;
  return (
    <Button
      variant={isRepeat ? "secondary" : "accent"}
      {...button}
      // The first run may have started by the second half of a double click.
      onClick={(event) => event.detail < 2 && onRun()}
    >
      {!button.busy && <Icon aria-hidden />}
      {children ?? (isRepeat ? "Run it again" : "Run a live quote")}
    </Button>
  );
}
