import {
  applyDocumentTheme,
  applyHostFonts,
  applyHostStyleVariables,
  type McpUiHostContext,
  type McpUiStyleVariableKey,
} from "@modelcontextprotocol/ext-apps";

/** Our colours, and the host's that replace them. A host may give any or none. */
const COLOURS: Record<string, McpUiStyleVariableKey> = {
  surface: "--color-background-primary",
  sunken: "--color-background-secondary",
  line: "--color-border-tertiary",
  "line-strong": "--color-border-primary",
  ink: "--color-text-primary",
  muted: "--color-text-secondary",
  accent: "--color-text-info",
  "accent-soft": "--color-background-info",
  positive: "--color-text-success",
  "positive-soft": "--color-background-success",
  warning: "--color-text-warning",
  "warning-soft": "--color-background-warning",
  danger: "--color-text-danger",
  "danger-soft": "--color-background-danger",
};

export function followHostTheme({ theme, styles }: McpUiHostContext = {}): void {
  const { classList, style } = document.documentElement;
  const isDark = theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  applyDocumentTheme(isDark ? "dark" : "light");
  classList.toggle("dark", isDark);
  if (styles?.variables) applyHostStyleVariables(styles.variables);
  if (styles?.css?.fonts) applyHostFonts(styles.css.fonts);
  for (const [ours, theirs] of Object.entries(COLOURS))
    style.setProperty(`--color-${ours}`, styles?.variables?.[theirs] ?? null);
}
