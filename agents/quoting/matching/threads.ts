function table(entries: string): Map<string, number[]> {
  return new Map(
    entries.split(" ").map((entry) => {
      const [size = "", pitches = ""] = entry.split("=");
      return [size, pitches.split(",").map(Number)];
    }),
  );
}

/** Threads per inch, coarse then fine, for numbered and fractional sizes. */
export const INCH_THREADS = table(
  "#0=0,80 #2=56,64 #3=48,56 #4=40,48 #5=40,44 #6=32,40 #8=32,36 #10=24,32 #12=24,28 " +
    "0.25=20,28 0.3125=18,24 0.375=16,24 0.4375=14,20 0.5=13,20 0.5625=12,18 0.625=11,18 0.75=10,16 " +
    "0.875=9,14 1=8,12,14 1.125=7,12 1.25=7,12 1.5=6,12",
);

/** Pitches in millimetres, the coarse one first. */
export const METRIC_THREADS = table(
  "2=0.4 2.5=0.45 3=0.5 4=0.7,0.5 5=0.8,0.5 6=1,0.75 8=1.25,1 10=1.5,1.25,1 12=1.75,1.5,1.25 " +
    "14=2,1.5 16=2,1.5 18=2.5,1.5 20=2.5,1.5 22=2.5,1.5 24=3,2 27=3,2 30=3.5,2 36=4,3",
);
