import { buttonClass } from "@/components/ui/button";

/** Leads to the element whose id is `content`. */
export function SkipLink() {
  return (
    <a href="#content" className={buttonClass({ className: "fixed -top-12 left-2 z-10 focus:top-2" })}>
      Skip to the content
    </a>
  );
}
