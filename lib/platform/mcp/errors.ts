/** A tool's own refusal, such as `credit_hold`. It crosses the wire, and trying again will not help. */
export class ToolError extends Error {
  override readonly name = "ToolError";

  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** The call got no usable answer. A write may or may not have landed. */
export class CallError extends Error {
  override readonly name = "CallError";
  /** The system has said why, or has asked for a long wait, so a step does not try again by itself. */
  readonly isFinal: boolean;

  constructor(message: string, { isFinal = false, ...options }: ErrorOptions & { isFinal?: boolean } = {}) {
    super(message, options);
    this.isFinal = isFinal;
  }

  /** Next gives each bundle its own copy of this class, and what a singleton throws may come from any of them. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof Error && value.name === "CallError";
  }
}

export const ERROR_CODE_KEY = "dev.quotewire/errorCode";
