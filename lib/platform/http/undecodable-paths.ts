import { beforeEachRequest } from "./before-request";

function isText(path: string): boolean {
  try {
    return !decodeURIComponent(path).includes("\0");
  } catch {
    return false;
  }
}

/** Next answers 500 to a path that it cannot decode. Without its escapes it names nothing, and is not found. */
export function disarmUndecodablePaths(): void {
  beforeEachRequest((request) => {
    request.url = request.url?.replace(/^[^?]*/, (path) => (isText(path) ? path : path.replaceAll("%", "~")));
  });
}
