import { z } from "zod";
import { Button } from "@/components/ui/button";
import { Form, TextareaField } from "@/components/ui/field";
import { useCheckedForm } from "@/components/ui/use-checked-form";

const Written = z.object({ answer: z.string().trim().min(1, "Write your answer.") });

type WrittenAnswerProps = { isOnlyWay: boolean; busy: boolean; onSubmit: (text: string) => void };

export function WrittenAnswer({ isOnlyWay, busy, onSubmit }: WrittenAnswerProps) {
  const { text, handleSubmit } = useCheckedForm(Written, { defaultValues: { answer: "" } });
  return (
    <Form className="max-w-xl space-y-3" onSubmit={handleSubmit(({ answer }) => onSubmit(answer))}>
      <TextareaField
        label={isOnlyWay ? "Your answer" : "Or write to the agent"}
        hint="It is kept in the quote’s history, so leave out passwords and tokens."
        {...text("answer")}
        rows={2}
        maxLength={2000}
      />
      <Button type="submit" variant={isOnlyWay ? "primary" : "secondary"} busy={busy}>
        Send to the agent
      </Button>
    </Form>
  );
}
