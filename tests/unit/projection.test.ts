import { expect, test } from "vitest";
import { formatDuration, formatShare } from "@/lib/domain/format";
import { assumptionsOf, project, projectionHeadline } from "@/lib/domain/projection";

const workload = { quotesPerMonth: 600, linesPerQuote: 10, minutesPerLine: 2, reviewMinutes: 3 };
const measured = (linesUnasked, lines = 1000) => ({ quotes: 100, lines, linesUnasked });

test("only the measured share of lines is saved, less the review of every quote", () => {
  expect(project(measured(750), workload)).toEqual({ hoursToday: 200, hoursWithDesk: 80, hoursSaved: 120 });
  expect(assumptionsOf(measured(750), workload, "en-US").join(" ")).toMatch(
    /6,000 lines a month, at 2 minutes each.*75%.*750 of 1,000 lines, in 100 quotes\. Every.*3 minutes to review/,
  );
});

test("a desk that settles nothing costs time, and the headline says so", () => {
  expect(projectionHeadline(project(measured(0), workload)!, "en-US")).toEqual({
    value: "30 hours a month",
    caption: expect.stringContaining("more than today"),
  });
});

test("no lines give no estimate, and few give a caution", () => {
  expect(project(measured(0, 0), workload)).toBeNull();
  expect(assumptionsOf(measured(5, 6), workload, "en-US").join(" ")).toContain("small sample");
});

test("a small workload keeps a decimal, and its figures add up", () => {
  expect(project(measured(2, 3), { ...workload, quotesPerMonth: 7 })).toEqual({
    hoursToday: 2.3,
    hoursWithDesk: 1.1,
    hoursSaved: 1.2,
  });
});

test("a share is 100% only when it is whole, and a duration takes the unit that suits it", () => {
  const english = { locale: "en-US" };
  expect([999, 1000, 290].map((part) => formatShare(part, 1000, english))).toEqual(["99%", "100%", "29%"]);
  expect([0.43, 17.2, 270, 5400, 172_800].map((seconds) => formatDuration(seconds, english))).toEqual([
    "0.43 s",
    "17 s",
    "4.5 min",
    "1.5 h",
    "2 d",
  ]);
});
