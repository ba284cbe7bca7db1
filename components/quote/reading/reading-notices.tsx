import { Notice } from "@/components/ui/notice";
import { useQuote } from "../quote-context";

export function ReadingNotices() {
  return useQuote().request.notices.map((notice) => (
    <Notice key={notice} tone="warning">
      {notice}
    </Notice>
  ));
}
