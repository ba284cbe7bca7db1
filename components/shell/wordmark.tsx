import Link from "next/link";

export function Wordmark() {
  return (
    <Link href="/" className="flex h-12 items-center gap-2 text-[0.9375rem] font-semibold tracking-tight">
      <svg aria-hidden viewBox="0 0 24 24" className="size-5.5">
        <rect width="24" height="24" rx="6" className="fill-ink" />
        <g
          fill="none"
          strokeWidth="2.2"
          strokeLinecap="round"
          strokeLinejoin="round"
          className="stroke-surface"
        >
          <circle cx="11" cy="11" r="5" />
          <path d="m12 12 5 5.5h2" />
        </g>
      </svg>
      <span className="max-[22.5rem]:sr-only">Quotewire</span>
    </Link>
  );
}
