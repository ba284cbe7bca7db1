import { expect, test } from "vitest";
import { restoreLines } from "@/lib/domain/line-blocks";
import { openDesk } from "../support/desk";
import { inStockRequest } from "../support/sized-requests";

test("a client that names the lines it has is sent the others, and can put the whole together", async () => {
  const desk = await openDesk();
  let held = await desk.quote(inStockRequest(120));
  expect([held.lines.length, held.lineBlocks.length]).toEqual([120, 3]);

  for (const [change, sent] of [
    [{ op: "set_details", notes: "By the side door" }, 0],
    [{ op: "set_line", lineId: "L60", quantity: 2 }, 50],
    [{ op: "set_line", lineId: "L120", quantity: 2 }, 20],
    [{ op: "drop_line", lineId: "L70" }, 69],
  ]) {
    const whole = await desk.edit(held, change);
    const reply = await desk.get(`/api/quotes/${held.id}?known=${held.lineBlocks.join()}`);
    expect(reply.lines).toHaveLength(Number(sent));
    held = { ...reply, lines: restoreLines(reply, held) };
    expect(held).toEqual(whole);
  }
});
