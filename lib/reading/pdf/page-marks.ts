import type { PDFPageProxy } from "pdfjs-dist";
import { z } from "zod";
import { boxAround, type Box, compose, IDENTITY, type Matrix, overlap, shift } from "./geometry";
import { pdfLibrary } from "./load-pdf";

/** One character as it is drawn. `width` is in ems, and `place` takes an em at the origin to the page. */
export type Glyph = {
  text: string;
  width: number;
  place: Matrix;
  clip: Box;
  font: string;
  isUnseen: boolean;
};

const number = z.number().catch(0);
const listOf = <Shape extends z.ZodType>(shape: Shape) =>
  z.preprocess((value) => (value instanceof Float32Array ? [...value] : value), shape);
const Transform = listOf(z.tuple([number, number, number, number, number, number])).catch(IDENTITY);
const Numbers = listOf(z.array(number)).catch([]);
const Font = z.object({ fontMatrix: Numbers.optional() }).catch({});
const Settings = z.array(z.tuple([z.string(), z.unknown()])).catch([]);
const Shown = z
  .array(z.union([z.number(), z.object({ unicode: z.string(), width: number, isSpace: z.boolean() })]))
  .catch([]);

const INVISIBLE_MODE = 3;
/** How many numbers follow each step of a path: move, line, cubic curve, quadratic curve, close. */
const STEP_LENGTHS = [2, 2, 6, 4, 0];
const THICKEST_RULE = 4;
/** Letters set farther apart than this, in ems, are in different words or cells. */
const WIDEST_TRACKING = 0.35;

/** The straight sides of a stroked path, or the parts of a filled one, that are thin enough to be rules. */
function rulesIn(path: number[], isStroked: boolean, transform: Matrix): Box[] {
  const parts: number[][] = [];
  for (let at = 0; at < path.length;) {
    const step = path[at++] ?? 0;
    const points = path.slice(at, (at += STEP_LENGTHS[step] ?? 0));
    const part = parts.at(-1) ?? [];
    if (step === 0) parts.push(points);
    else part.push(...(step === 4 ? part : points.slice(-2)).slice(0, 2));
  }
  const sidesOf = (part: number[]) =>
    Array.from({ length: part.length / 2 - 1 }, (_, index) => part.slice(index * 2, index * 2 + 4));
  return (isStroked ? parts.flatMap(sidesOf) : parts)
    .map((points) => boxAround(points, transform))
    .filter(({ left, right, top, bottom }) => right - left < THICKEST_RULE !== bottom - top < THICKEST_RULE);
}

/**
 * Follows a page's drawing operations, which include its filled form fields. PDF.js's own text extraction leaves
 * those out, along with rules and clipping, and it runs tightly set cells together. Stops once it is past `mostGlyphs`.
 */
export async function marksOn(
  page: PDFPageProxy,
  mostGlyphs: number,
): Promise<{ glyphs: Glyph[]; rules: Box[] }> {
  const { OPS } = await pdfLibrary();
  const { fnArray, argsArray } = await page.getOperatorList();
  const { transform, width, height } = page.getViewport({ scale: 1 });
  const initial = {
    transform: Transform.parse(transform),
    clip: { left: 0, right: width, top: 0, bottom: height },
    text: IDENTITY,
    lineStart: IDENTITY,
    font: "",
    emsPerUnit: 0.001,
    size: 0,
    tracking: 0,
    wordSpacing: 0,
    stretch: 1,
    leading: 0,
    mode: 0,
  };
  let state = { ...initial };
  let isClipping = false;
  const saved: (typeof state)[] = [];
  const glyphs: Glyph[] = [];
  const rules: Box[][] = [];

  const startLine = (at: Matrix) => (state.text = state.lineStart = at);
  const transformBy = (matrix: unknown) =>
    (state.transform = compose(state.transform, Transform.parse(matrix)));
  function clipTo(corners: unknown) {
    const points = Numbers.parse(corners);
    if (points.length > 0) state.clip = overlap(state.clip, boxAround(points, state.transform));
  }
  async function setFont([name, size]: unknown[]) {
    const font = await new Promise((resolve) => page.commonObjs.get(String(name), resolve));
    const emsPerUnit = Font.parse(font).fontMatrix?.[0] ?? 0.001;
    Object.assign(state, { font: name, size, emsPerUnit });
  }
  function show(shown: z.infer<typeof Shown>) {
    const { size, stretch, tracking, clip, font } = state;
    const start = compose(compose(state.transform, state.text), [size * stretch, 0, 0, size, 0, 0]);
    let ems = 0;
    for (const glyph of shown) {
      if (typeof glyph === "number") {
        ems -= glyph / 1000;
        continue;
      }
      const own = glyph.width * state.emsPerUnit;
      const spacing = (tracking + (glyph.isSpace ? state.wordSpacing : 0)) / size;
      glyphs.push({
        text: glyph.unicode,
        width: own + (glyph.isSpace || spacing < WIDEST_TRACKING ? spacing : 0),
        place: shift(start, ems, 0),
        clip,
        font,
        isUnseen: state.mode === INVISIBLE_MODE,
      });
      ems += own + spacing;
    }
    state.text = shift(state.text, ems * size * stretch, 0);
  }

  for (const [index, operation] of fnArray.entries()) {
    if (glyphs.length > mostGlyphs) break;
    const values: unknown[] = argsArray[index] ?? [];
    const [first, second, third, fourth] = values;
    switch (operation) {
      case OPS.save:
        saved.push({ ...state });
        break;
      case OPS.restore:
      case OPS.paintFormXObjectEnd:
        state = saved.pop() ?? state;
        break;
      case OPS.transform:
        transformBy(values);
        break;
      case OPS.paintFormXObjectBegin:
        saved.push({ ...state });
        transformBy(first);
        clipTo(second);
        break;
      case OPS.beginAnnotation:
        state = { ...initial };
        clipTo(second);
        transformBy(third);
        transformBy(fourth);
        break;
      case OPS.clip:
      case OPS.eoClip:
        isClipping = true;
        break;
      case OPS.constructPath: {
        if (isClipping) clipTo(third);
        isClipping = false;
        if (first === OPS.endPath || !Array.isArray(second)) break;
        const isStroked = first !== OPS.fill && first !== OPS.eoFill;
        rules.push(rulesIn(Numbers.parse(second[0]), isStroked, state.transform));
        break;
      }
      case OPS.beginText:
        startLine(IDENTITY);
        break;
      case OPS.setTextMatrix:
        startLine(Transform.parse(first));
        break;
      case OPS.setLeadingMoveText:
        state.leading = -Number(second);
        startLine(shift(state.lineStart, Number(first), Number(second)));
        break;
      case OPS.moveText:
        startLine(shift(state.lineStart, Number(first), Number(second)));
        break;
      case OPS.nextLine:
        startLine(shift(state.lineStart, 0, -state.leading));
        break;
      case OPS.setLeading:
        state.leading = Number(first);
        break;
      case OPS.setCharSpacing:
        state.tracking = Number(first);
        break;
      case OPS.setWordSpacing:
        state.wordSpacing = Number(first);
        break;
      case OPS.setHScale:
        state.stretch = Number(first) / 100;
        break;
      case OPS.setTextRenderingMode:
        state.mode = Number(first);
        break;
      case OPS.setFont:
        await setFont(values);
        break;
      case OPS.setGState:
        for (const [key, value] of Settings.parse(first))
          if (key === "Font" && Array.isArray(value)) await setFont(value);
        break;
      case OPS.showText:
        if (state.size) show(Shown.parse(first));
        break;
    }
  }
  return { glyphs, rules: rules.flat() };
}
