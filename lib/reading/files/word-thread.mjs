// The converter cannot pause, so it runs on a thread of its own. Node loads this file as it is, outside any bundle.
import mammoth from "mammoth";

const OPTIONS = {
  convertImage: mammoth.images.imgElement(() => Promise.resolve({ src: "" })),
  includeEmbeddedStyleMap: false,
  // An empty paragraph often parts a list from what follows it.
  ignoreEmptyParagraphs: false,
};

export default async function wordToHtml(bytes) {
  const { value } = await mammoth.convertToHtml({ buffer: Buffer.from(bytes) }, OPTIONS);
  return value.replaceAll("<p></p>", "<br>");
}
