import { singleton } from "../process/singleton";
import { accountOf, type Connection } from "./connection";
import { CallError } from "./errors";

type Line = { running: number; waiting: Set<() => void> };

/** Only accounts and callers with a call under way are here. */
const lines = singleton("mcp-call-lines", () => new Map<string, Line>());

function waitIn({ waiting }: Line, { name, timeoutMs }: Connection) {
  return new Promise<void>((resolve, reject) => {
    const timer = setTimeout(() => {
      waiting.delete(start);
      reject(new CallError(`${name} was still busy with our other calls after ${timeoutMs / 1000} s.`));
    }, timeoutMs);
    function start() {
      waiting.delete(start);
      clearTimeout(timer);
      resolve();
    }
    waiting.add(start);
  });
}

async function inLine<Result>(
  key: string,
  most: number,
  connection: Connection,
  call: () => Promise<Result>,
) {
  const line = lines.get(key) ?? { running: 0, waiting: new Set() };
  lines.set(key, line);
  if (line.running < most) line.running++;
  else await waitIn(line, connection);
  try {
    return await call();
  } finally {
    const [next] = line.waiting;
    if (next) next();
    else if (--line.running === 0) lines.delete(key);
  }
}

/**
 * Runs `call` once this process has fewer than `callsAtOnce` under way on the account. First come, first served,
 * but a caller's calls beyond its share wait in a line of their own.
 */
export function inTurn<Result>(connection: Connection, call: () => Promise<Result>): Promise<Result> {
  const [account, { callsAtOnce = Infinity, share }] = [accountOf(connection), connection];
  const onAccount = () => inLine(account, callsAtOnce, connection, call);
  return share ? inLine(`${account} ${share.caller}`, share.callsAtOnce, connection, onAccount) : onAccount();
}
