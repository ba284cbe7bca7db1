import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { CustomerSelect } from "@/components/request/customer-select";
import { catalogQuery } from "@/components/simulators/catalog/requests";
import { Button, ButtonLink } from "@/components/ui/button";
import { Dialog, DialogActions } from "@/components/ui/dialog";
import { Checkbox, TextareaField } from "@/components/ui/field";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import type { Session } from "@/lib/contracts/workspace";
import { MAX_LINES, type Walkthrough } from "@/lib/demo/walkthrough/contract";
import { forgetRehearsal, saveRequest, suggestRequest } from "./queries";
import { type Draft, dropDraft, useDraft } from "./use-draft";

type SetupDialogProps = { session: Session; walkthrough: Walkthrough; onClose: () => void };

export function SetupDialog({ session, walkthrough, onClose }: SetupDialogProps) {
  const { request, rehearsed, sentence } = walkthrough;
  const saved: Draft = {
    text: request.isOwn ? request.text : "",
    // A written request is signed by its customer, who must not carry over to an e-mail that is pasted in its place.
    customerId: request.isOwn && !request.isWritten ? request.customerId : null,
    usesModel: walkthrough.usesModel ?? false,
  };
  const [{ text, customerId, usesModel }, edit] = useDraft(session.workspaceId, saved);
  const [replaced, setReplaced] = useState("");
  const { data: catalog } = useQuery(catalogQuery);
  const isChanged =
    text.trim() !== saved.text ||
    (text.trim() !== "" && customerId !== saved.customerId) ||
    usesModel !== saved.usesModel;

  const suggest = useMutation({
    mutationFn: suggestRequest,
    onSuccess(reply) {
      if (reply.text !== text) setReplaced(text);
      edit({ text: reply.text });
    },
  });
  const forget = useMutation({ mutationFn: forgetRehearsal });
  const save = useMutation({
    async mutationFn() {
      if (isChanged) await saveRequest({ request: text.trim() ? { text, customerId } : null, usesModel });
      dropDraft();
    },
    onSuccess: onClose,
  });

  return (
    <Dialog title="Set up the walkthrough" description="A reset keeps all of this." onClose={onClose}>
      <form
        className="grid gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          save.mutate();
        }}
      >
        <Notice action={<ButtonLink href="/setup">Set up the business</ButtonLink>}>
          <p className="font-medium">{session.settings.companyName}</p>
          <p className="text-xs">
            Name, logo, catalog, customers and suppliers. What you type below is kept.
          </p>
        </Notice>
        <TextareaField
          label="Your own request"
          hint={`Up to ${MAX_LINES} lines, quoted from ${catalog?.importedAt ? catalog.name : "the demo’s catalog"}.`}
          rows={9}
          placeholder="Paste an e-mail from one of their customers."
          value={text}
          onChange={({ target }) => edit({ text: target.value })}
        />
        <div className="flex flex-wrap items-end gap-2">
          <CustomerSelect
            value={customerId ?? ""}
            onChange={(id) => edit({ customerId: id || null })}
            noneLabel="From the e-mail, or a walk-in"
          />
          <Button busy={suggest.isPending} onClick={() => suggest.mutate(customerId)}>
            Write one from the catalog
          </Button>
          {replaced.trim() && (
            <Button
              variant="ghost"
              onClick={() => {
                edit({ text: replaced });
                setReplaced("");
              }}
            >
              Put mine back
            </Button>
          )}
        </div>
        {walkthrough.usesModel !== null && (
          <Checkbox checked={usesModel} onCheckedChange={(checked) => edit({ usesModel: checked })}>
            Use the language model. Its provider gets the request, and runs may differ.
          </Checkbox>
        )}
        <div>
          <ErrorNotice error={save.error ?? suggest.error ?? forget.error} />
          <DialogActions>
            {(Object.keys(rehearsed).length > 0 || sentence !== null) && (
              <Button
                variant="ghost"
                className="mr-auto"
                busy={forget.isPending}
                onClick={() => forget.mutate()}
              >
                Forget my answers and start over
              </Button>
            )}
            <Button type="submit" variant="primary" busy={save.isPending}>
              {isChanged ? "Save and start over" : "Done"}
            </Button>
          </DialogActions>
        </div>
      </form>
    </Dialog>
  );
}
