import { json } from "node:stream/consumers";
import { listen } from "./listen";

/** An OpenTelemetry collector. A server that is started with `env` fills `spans`. */
export async function collectTraces() {
  const spans: any[] = [];
  const { url, stop } = await listen(async (request, response) => {
    // A server that is stopping may cut its last export short.
    const { resourceSpans = [] }: any = await json(request).catch(() => ({}));
    spans.push(...resourceSpans.flatMap(({ scopeSpans }) => scopeSpans).flatMap((scope) => scope.spans));
    response.end("{}");
  });
  const env = {
    OTEL_EXPORTER_OTLP_ENDPOINT: url,
    OTEL_EXPORTER_OTLP_PROTOCOL: "http/json",
    OTEL_BSP_SCHEDULE_DELAY: "200",
  };
  return { spans, env, stop };
}
