import { Notice } from "@/components/ui/notice";
import { useQuote } from "../quote-context";

export function ReadingNotices() {
  const { request, questions } = useQuote();
  const asked = questions.some(({ kind }) => kind === "reading") ? request.doubts : [];
  const notices = request.notices.filter((notice) => !asked.includes(notice));
  return notices.map((notice) => (
    <Notice key={notice} tone="warning">
      {notice}
    </Notice>
  ));
}
