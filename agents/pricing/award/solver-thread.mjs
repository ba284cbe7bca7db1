// Node loads this file as it is, outside any bundle, so it is plain JavaScript. solver.ts has its types.
import { parentPort } from "node:worker_threads";
import loadHighs from "highs";

const highs = await loadHighs();

parentPort.on("message", ({ programme, start, options }) => {
  const solution = highs.withModel(programme, (model) => {
    model.options.set({ output_flag: false, ...options });
    model.setSolution({ colValue: start });
    model.run();
    return { values: model.getSolution().colValue, gap: model.info.get("mip_gap") };
  });
  parentPort.postMessage(solution);
});
