import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { answerMutation } from "@/lib/queries/quote-commands";
import { useQuote } from "../quote-context";

/** A question leaves the list as soon as an option is chosen, so that the rep never waits, and returns if that fails. */
export function useOpenQuestions() {
  const quote = useQuote();
  const { mutateAsync } = useMutation(answerMutation(quote.id));
  const [chosen, setChosen] = useState<string[]>([]);
  const [failure, setFailure] = useState<{ questionId: string; error: Error }>();
  const questions = quote.questions.filter(({ id }) => !chosen.includes(id));

  function choose(questionId: string, optionId: string) {
    setChosen((ids) => [...ids, questionId]);
    mutateAsync({ questionId, optionId }).catch((cause: Error) => {
      setChosen((ids) => ids.filter((id) => id !== questionId));
      setFailure({ questionId, error: new Error(`An answer was not saved. ${cause.message}`) });
    });
  }

  const isOpenAgain = failure && questions.some(({ id }) => id === failure.questionId);
  return { questions, choose, error: isOpenAgain ? failure.error : null };
}
