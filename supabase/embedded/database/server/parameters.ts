import type pg from 'pg';
import { serializers, types } from '../value-formats';

const jsonTypes: number[] = [types.JSON, types.JSONB];

/** Asks PostgreSQL which type each parameter of a statement has, without running it. */
function parameterTypes(client: pg.ClientBase, text: string) {
  return new Promise<number[]>((resolve, reject) => {
    let found: number[] = [];
    const question = {
      submit(connection: pg.Connection) {
        connection.removeAllListeners('parameterDescription');
        connection.once('parameterDescription', (answer: { dataTypeIDs: number[] }) => {
          found = answer.dataTypeIDs;
        });
        connection.parse({ name: '', text, types: [] }, true);
        connection.describe({ type: 'S' }, true);
        connection.sync();
      },
      handleRowDescription: () => undefined,
      handleError: reject,
      handleReadyForQuery: () => resolve(found),
    };
    client.query(question);
  });
}

/** A list or a text is written one way for a JSON parameter, and another way for any other. */
export async function encodeParameters(client: pg.ClientBase, text: string, values: unknown[]) {
  const dependsOnType = values.some((value) => Array.isArray(value) || typeof value === 'string');
  // Lite begins every request with one of these, which takes only text.
  if (!dependsOnType || text.startsWith('SELECT set_config(')) return values;

  const wanted = await parameterTypes(client, text);
  return values.map((value, position) =>
    value != null && jsonTypes.includes(wanted[position] ?? 0)
      ? serializers[types.JSONB](value)
      : value,
  );
}
