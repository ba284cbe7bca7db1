import { decode } from "iconv-lite";
import { encodingOf } from "./code-page";
import { decodeText } from "./decode-text";
import type { Upload } from "./upload";

/** What a message holds. Any of its three bodies may be missing. */
export type MailParts = {
  subject?: string;
  text?: string;
  html?: string;
  packedRtf?: Uint8Array;
  attachments: Upload[];
};

// The numbers are those of [MS-OXTNEF] and [MS-OXPROPS].
const ATTRIBUTE = {
  subject: 0x8004,
  body: 0x800c,
  attachmentData: 0x800f,
  attachmentTitle: 0x8010,
  attachmentStart: 0x9002,
  messageProperties: 0x9003,
  attachmentProperties: 0x9005,
  codePage: 0x9007,
};
const PROPERTY = {
  subject: 0x0037,
  body: 0x1000,
  rtf: 0x1009,
  html: 0x1013,
  data: 0x3701,
  fileName: 0x3707,
  hidden: 0x7ffe,
};
const TYPE = { object: 0x0d, string: 0x1e, unicode: 0x1f, guid: 0x48, binary: 0x102, multiple: 0x1000 };
const COUNTED_TYPES = [TYPE.object, TYPE.string, TYPE.unicode, TYPE.binary];
const EIGHT_BYTE_TYPES = [0x05, 0x06, 0x07, 0x14, 0x40];
const FIRST_NAMED_PROPERTY = 0x8000;
const GUID_BYTES = 16;

type Property = { type: number; value: Buffer };

/** Throws if the data ends too soon. */
function cursorOver(data: Buffer) {
  let at = 0;
  function take(length: number): Buffer {
    if (at + length > data.length) throw new Error("The TNEF data is cut short");
    return data.subarray(at, (at += length));
  }
  return {
    take,
    left: () => data.length - at,
    integer: (length: number) => take(length).readUIntLE(0, length),
    padded: (length: number) => take(Math.ceil(length / 4) * 4).subarray(0, length),
  };
}

function readProperties(data: Buffer, found: Map<number, Property>): void {
  const { take, integer, padded } = cursorOver(data);
  for (let left = integer(4); left > 0; left--) {
    const [flaggedType, id] = [integer(2), integer(2)];
    if (id >= FIRST_NAMED_PROPERTY) {
      take(GUID_BYTES);
      const [hasTextName, idOrLength] = [integer(4), integer(4)];
      if (hasTextName) padded(idOrLength);
    }
    const type = flaggedType & ~TYPE.multiple;
    const isCounted = COUNTED_TYPES.includes(type);
    const width = type === TYPE.guid ? GUID_BYTES : EIGHT_BYTE_TYPES.includes(type) ? 8 : 4;
    for (let values = isCounted || type !== flaggedType ? integer(4) : 1; values > 0; values--)
      found.set(id, { type, value: padded(isCounted ? integer(4) : width) });
  }
}

/** Opens a winmail.dat, in which Outlook packs a message's formatted body and its attachments. */
export function readTnef(bytes: Uint8Array): MailParts {
  const { take, integer, left } = cursorOver(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  const message = new Map<number, Property>();
  const attachments: (typeof message)[] = [];
  let encoding = encodingOf();
  // The signature and a key. At the end, some gateways add a line break.
  for (take(6); left() > 2;) {
    const [, id] = [integer(1), integer(2), integer(2)];
    const value = take(integer(4));
    take(2);
    const [attachment, text] = [attachments.at(-1), { type: TYPE.string, value }];
    if (id === ATTRIBUTE.codePage) encoding = encodingOf(value.readUInt32LE());
    if (id === ATTRIBUTE.subject) message.set(PROPERTY.subject, text);
    if (id === ATTRIBUTE.body) message.set(PROPERTY.body, text);
    if (id === ATTRIBUTE.messageProperties) readProperties(value, message);
    if (id === ATTRIBUTE.attachmentStart) attachments.push(new Map());
    if (id === ATTRIBUTE.attachmentTitle) attachment?.set(PROPERTY.fileName, text);
    if (id === ATTRIBUTE.attachmentData) attachment?.set(PROPERTY.data, { type: TYPE.binary, value });
    if (id === ATTRIBUTE.attachmentProperties && attachment) readProperties(value, attachment);
  }

  function textOf(property: Property | undefined): string | undefined {
    if (!property || property.type === TYPE.binary) return property && decodeText(property.value);
    return decode(property.value, property.type === TYPE.unicode ? "utf16le" : encoding).split("\0", 1)[0];
  }
  return {
    subject: textOf(message.get(PROPERTY.subject)),
    text: textOf(message.get(PROPERTY.body)),
    html: textOf(message.get(PROPERTY.html)),
    packedRtf: message.get(PROPERTY.rtf)?.value,
    attachments: attachments.flatMap((attachment) => {
      const data = attachment.get(PROPERTY.data);
      if (!data || attachment.get(PROPERTY.hidden)?.value[0]) return [];
      // An object starts with its GUID, and an attached message is then TNEF again.
      const content = data.type === TYPE.object ? data.value.subarray(GUID_BYTES) : data.value;
      return { name: textOf(attachment.get(PROPERTY.fileName)) || "attachment", bytes: content };
    }),
  };
}
