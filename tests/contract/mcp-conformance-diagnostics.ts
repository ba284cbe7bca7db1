/** What the suite calls by name in order to probe a server. The product has no use for any of it. */
export function mountDiagnostics(server, inputRequired) {
  server.registerTool("test_missing_capability", { description: "Needs sampling." }, () =>
    inputRequired({ inputRequests: { reply: inputRequired.createMessage({ messages: [], maxTokens: 1 }) } }),
  );
  server.registerTool("test_streaming_elicitation", { description: "Asks a question." }, () =>
    inputRequired({
      inputRequests: {
        reply: inputRequired.elicit({
          message: "Go on?",
          requestedSchema: { type: "object", properties: {} },
        }),
      },
    }),
  );
  server.registerTool("test_logging_tool", { description: "Logs a line." }, async ({ mcpReq }) => {
    await mcpReq.log("info", "A line");
    return { content: [] };
  });

  server.server.registerCapabilities({
    logging: {},
    prompts: { listChanged: false },
    resources: { listChanged: false },
  });
  server.registerPrompt("greeting", {}, () => ({ messages: [] }));
  server.registerResource("note", "test://note", {}, ({ href }) => ({
    contents: [{ uri: href, text: "A note" }],
  }));
}
