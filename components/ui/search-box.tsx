import { Search } from "lucide-react";
import { useRef, useState } from "react";
import { Input } from "./field";

const PAUSE_MS = 250;

type SearchBoxProps = {
  label: string;
  placeholder: string;
  value: string;
  onChange: (value: string) => void;
};

/** Reports what was typed once the typing pauses. */
export function SearchBox({ label, placeholder, value, onChange }: SearchBoxProps) {
  const [typed, setTyped] = useState<string | null>(null);
  const timer = useRef<number>(undefined);

  return (
    <div className="relative min-w-0 grow basis-64 sm:max-w-sm">
      <Search aria-hidden className="pointer-events-none absolute top-2 left-2.5 size-4 text-muted" />
      <Input
        type="search"
        aria-label={label}
        placeholder={placeholder}
        maxLength={200}
        className="pl-8"
        value={typed ?? value}
        onChange={({ target }) => {
          const text = target.value;
          setTyped(text);
          clearTimeout(timer.current);
          timer.current = window.setTimeout(() => target.isConnected && onChange(text), PAUSE_MS);
        }}
        onBlur={() => {
          clearTimeout(timer.current);
          if (typed !== null && typed !== value) onChange(typed);
          setTyped(null);
        }}
      />
    </div>
  );
}
