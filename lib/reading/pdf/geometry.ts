/** Positions are in points. `top` and `y` grow down the page. */
export type Span = { left: number; right: number };
export type Box = Span & { top: number; bottom: number };
export type Matrix = [number, number, number, number, number, number];

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

/** Applies `inner` first. */
export const compose = ([a, b, c, d, e, f]: Matrix, inner: Matrix): Matrix => [
  a * inner[0] + c * inner[1],
  b * inner[0] + d * inner[1],
  a * inner[2] + c * inner[3],
  b * inner[2] + d * inner[3],
  a * inner[4] + c * inner[5] + e,
  b * inner[4] + d * inner[5] + f,
];

export const shift = (matrix: Matrix, x: number, y: number) => compose(matrix, [1, 0, 0, 1, x, y]);

/** `points` is x, y, x, y and so on. */
export function boxAround(points: number[], matrix: Matrix): Box {
  const box = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };
  for (let at = 0; at < points.length; at += 2) {
    const { 4: x, 5: y } = shift(matrix, points[at] ?? 0, points[at + 1] ?? 0);
    [box.left, box.right] = [Math.min(box.left, x), Math.max(box.right, x)];
    [box.top, box.bottom] = [Math.min(box.top, y), Math.max(box.bottom, y)];
  }
  return box;
}

export const overlap = (a: Box, b: Box): Box => ({
  left: Math.max(a.left, b.left),
  right: Math.min(a.right, b.right),
  top: Math.max(a.top, b.top),
  bottom: Math.min(a.bottom, b.bottom),
});

/** How much width two spans share. If they are apart, the gap as a negative number. */
export const shared = (a: Span, b: Span) => Math.min(a.right, b.right) - Math.max(a.left, b.left);

export const middle = ({ left, right }: Span) => (left + right) / 2;

export const union = (a: Span, b: Span): Span => ({
  left: Math.min(a.left, b.left),
  right: Math.max(a.right, b.right),
});

export const byLeft = (a: Span, b: Span) => a.left - b.left;

/** The one that `span` overlaps most or, failing that, lies nearest to. */
export function nearest<Each extends Span>(spans: Each[], span: Span): Each | undefined {
  let [best] = spans;
  for (const each of spans) if (best && shared(each, span) > shared(best, span)) best = each;
  return best;
}

/** Whether two spans share a left edge, a right edge or a centre. */
export const isLinedUp = (a: Span, b: Span) =>
  [a.left - b.left, a.right - b.right, middle(a) - middle(b)].some((offset) => Math.abs(offset) < 3);
