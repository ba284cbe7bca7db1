import { createHash } from "node:crypto";
import type { Part, StreamResponse } from "@a2a-js/sdk";
import { objectIn } from "../process/text";

/** The parts of each of a task's artifacts, by id, in the order in which they last changed. */
export type Artifacts = Map<string, Part[]>;

/**
 * Applies an event, and gives the ids that it touched. An artifact that is sent again replaces the earlier one,
 * unless it is marked `append`. A snapshot has each artifact whole, so a reconnect loses no chunk.
 */
export function assemble(artifacts: Artifacts, payload: StreamResponse["payload"]): string[] {
  function put(id: string, parts: Part[], append = false) {
    const earlier = append ? (artifacts.get(id) ?? []) : [];
    artifacts.delete(id);
    artifacts.set(id, [...earlier, ...parts]);
    return id;
  }
  if (payload?.$case === "task")
    return payload.value.artifacts.map(({ artifactId, parts }) => put(artifactId, parts));
  // A quick agent may answer without making a task. Its message is then the result.
  if (payload?.$case === "message") return [put("reply", payload.value.parts)];
  if (payload?.$case !== "artifactUpdate" || !payload.value.artifact) return [];
  const { artifact, append } = payload.value;
  return [put(artifact.artifactId, artifact.parts, append)];
}

export const textsIn = (parts: Part[]) =>
  parts.flatMap(({ content }) => (content?.$case === "text" ? content.value : []));

/** Every data part or, if there is none, the JSON object that the text parts make up together. */
export function dataIn(parts: Part[]): unknown[] {
  const data = parts.flatMap(({ content }): unknown[] => (content?.$case === "data" ? [content.value] : []));
  return data.length > 0 ? data : [objectIn(textsIn(parts).join(""))].filter((one) => one !== undefined);
}

/** Protobuf does not keep the order of an object's keys. */
const withSortedKeys = (_key: string, value: unknown) =>
  value instanceof Object && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/**
 * The data of an artifact that is not yet in `seen`, which it is added to. Each digest covers all the data up to it,
 * so what was appended is told from what was restated.
 */
export function takeUnseen(seen: string[], id: string, data: unknown[]): unknown[] {
  const name = `artifact ${id}`;
  // Earlier releases noted only the id.
  if (seen.includes(name)) return [];
  const hash = createHash("sha256");
  const keys = data.map((one) => {
    const digest = hash
      .update(JSON.stringify([one], withSortedKeys))
      .copy()
      .digest("base64url");
    return `${name}\n${digest.slice(0, 12)}`;
  });
  const taken = keys.indexOf(seen.findLast((key) => key.startsWith(`${name}\n`)) ?? "") + 1;
  seen.push(...keys.slice(taken).slice(-1));
  return data.slice(taken);
}
