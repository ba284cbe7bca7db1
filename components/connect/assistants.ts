export type Assistant = {
  name: string;
  /** Its maker's servers call the desk, so they must be able to reach it. */
  isHosted: boolean;
  steps: string[];
  code?: string;
};

const APPROVE = "This site opens in your browser. Check the workspace and the address, and approve.";

const settingsFile = (list: string, server: object) =>
  JSON.stringify({ [list]: { quotewire: server } }, null, 2);

export const assistantsFor = (url: string): Assistant[] => [
  {
    name: "Claude",
    isHosted: true,
    steps: [
      "Under Connectors in its settings, add a custom connector. On a team plan, an owner does this.",
      "Paste the address, leave the client id and secret empty, and connect.",
      APPROVE,
    ],
  },
  {
    name: "ChatGPT",
    isHosted: true,
    steps: [
      "Under Apps in its settings, turn on developer mode, and create an app.",
      "Paste the address, and choose OAuth. It needs no client id.",
      APPROVE,
    ],
  },
  {
    name: "Claude Code",
    isHosted: false,
    steps: ["Run the command below.", "In Claude Code, type /mcp and authenticate quotewire.", APPROVE],
    code: `claude mcp add --transport http quotewire ${url}`,
  },
  {
    name: "Cursor",
    isHosted: false,
    steps: ["Put the text below in .cursor/mcp.json.", "In its MCP settings, connect quotewire.", APPROVE],
    code: settingsFile("mcpServers", { url }),
  },
  {
    name: "VS Code",
    isHosted: false,
    steps: ["Put the text below in .vscode/mcp.json.", "Start the server, and let it sign in.", APPROVE],
    code: settingsFile("servers", { type: "http", url }),
  },
];
