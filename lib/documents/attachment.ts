import { create as contentDisposition } from "content-disposition";
import type { OfferDocument } from "@/lib/contracts/offer";

export const CONTENT_TYPES = {
  pdf: "application/pdf",
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
  csv: "text/csv; charset=utf-8",
  eml: "message/rfc822",
};
type Extension = keyof typeof CONTENT_TYPES;

export function fileName({ number, revision, draft }: OfferDocument, extension: Extension): string {
  return `${number.replaceAll(/[^\p{L}\d]+/gu, "-")}-r${revision}${draft ? "-draft" : ""}.${extension}`;
}

export function attachmentResponse(
  document: OfferDocument,
  extension: Extension,
  bytes: Uint8Array,
): Response {
  return new Response(new Uint8Array(bytes), {
    headers: {
      "Content-Type": CONTENT_TYPES[extension],
      "Content-Disposition": contentDisposition(fileName(document, extension)),
      "Cache-Control": "private, no-store",
    },
  });
}
