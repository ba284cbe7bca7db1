"use client";

import { useMutation } from "@tanstack/react-query";
import { ArrowRight, FileText, Paperclip, X } from "lucide-react";
import { useState } from "react";
import { useExampleLines } from "@/components/ui/add-ons";
import { Button } from "@/components/ui/button";
import { Field, Textarea, TextField } from "@/components/ui/field";
import { FileButton, FileDrop } from "@/components/ui/file-drop";
import { ErrorNotice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { errorAt } from "@/lib/platform/http/check-input";
import { findRelatedQuotes } from "@/lib/queries/quotes";
import { RequestError } from "@/lib/queries/request";
import { CustomerSelect } from "./customer-select";
import { RelatedQuotes } from "./related-quotes";
import { useStartQuote } from "./use-start-quote";

const EXAMPLE = `200 x hex bolt M10 x 40 class 8.8 zinc
6205-2RS bearing, qty 24
2 dozen nitrile coated gloves, large`;

const MAIL_FILE = /\.(eml|msg)$/i;

export function RequestForm() {
  const [text, setText] = useState("");
  const [file, setFile] = useState<File | null>(null);
  const [customerId, setCustomerId] = useState("");
  const [needBy, setNeedBy] = useState("");
  const [foundEmpty, setFoundEmpty] = useState(false);
  const { start, starting, error } = useStartQuote();
  const example = useExampleLines()
    ?.map(({ name, quantity }) => `${quantity} x ${name}`)
    .join("\n");
  const check = useMutation({ mutationFn: findRelatedQuotes });

  const source = file ? { file } : { text };
  const checked = check.variables;
  const isChecked =
    checked?.customerId === customerId && (file ? checked.file === file : checked.text === text);
  const related = isChecked && check.data?.quotes.length ? check.data : null;
  const needByError = error instanceof RequestError ? errorAt(error.errors, "needBy") : undefined;

  function submit() {
    if (!file && !text.trim()) return setFoundEmpty(true);
    const startNew = () => start({ ...source, customerId, needBy });
    if (related || (file && !MAIL_FILE.test(file.name))) return startNew();
    // If the check fails, starting the quote either works or says what is wrong.
    check.mutate({ ...source, customerId }, { onSettled: (reply) => reply?.quotes.length || startNew() });
  }

  return (
    <Panel title="Quote a request" className="flex flex-col">
      <FileDrop onFile={setFile} className="grid grow">
        <form
          className="flex min-w-0 flex-col gap-4 p-4"
          onSubmit={(event) => {
            event.preventDefault();
            submit();
          }}
        >
          {file ? (
            <div className="flex grow items-center justify-center gap-3 rounded-md bg-sunken p-4">
              <FileText aria-hidden className="size-5 shrink-0 text-muted" />
              <p className="min-w-0 wrap-anywhere">
                <span className="font-medium">{file.name}</span>
                {text.trim() && (
                  <span className="block text-xs text-muted">Read in place of your text, which is kept.</span>
                )}
              </p>
              <Button variant="ghost" size="icon" aria-label="Remove the file" onClick={() => setFile(null)}>
                <X aria-hidden />
              </Button>
            </div>
          ) : (
            <Field
              label="The customer’s request"
              className="grow"
              error={foundEmpty && !text.trim() ? "Paste a request or choose a file first." : undefined}
              hint="Or drop a file here: a spreadsheet, a PDF, a Word file, or an e-mail saved as .eml or .msg."
            >
              <Textarea
                rows={8}
                className="grow resize-none"
                placeholder={`Paste an e-mail, a list, or cells from a spreadsheet. For example:\n\n${example ?? EXAMPLE}`}
                spellCheck={false}
                value={text}
                onChange={(event) => setText(event.target.value)}
                onKeyDown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && submit()}
              />
            </Field>
          )}
          <div className="grid gap-4 sm:grid-cols-2">
            <CustomerSelect
              value={customerId}
              onChange={setCustomerId}
              noneLabel="Take it from the request"
            />
            <TextField
              label="Need by (optional)"
              error={needByError}
              type="date"
              max="9999-12-31"
              value={needBy}
              onChange={(event) => setNeedBy(event.target.value)}
            />
          </div>
          {related && <RelatedQuotes {...related} />}
          {!needByError && <ErrorNotice error={error} />}
          <div className="flex justify-between gap-2">
            <FileButton onFile={setFile}>
              <Paperclip aria-hidden />
              Choose a file
            </FileButton>
            <Button
              type="submit"
              variant={related ? "secondary" : "primary"}
              busy={check.isPending || starting !== undefined}
            >
              {related ? "Start a new quote" : "Start the quote"}
              <ArrowRight aria-hidden />
            </Button>
          </div>
        </form>
      </FileDrop>
    </Panel>
  );
}
