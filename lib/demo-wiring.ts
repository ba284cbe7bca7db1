// The server's one way into lib/demo. A fork without the demo leaves these functions empty.

export type ScenarioRequest = {
  text: string;
  customerId: string | null;
  needBy: string | null;
  catalog: string;
};

export async function prepareDemo(): Promise<void> {}

export function scenarioRequest(_id: string, _today: string): ScenarioRequest | undefined {
  return undefined;
}
