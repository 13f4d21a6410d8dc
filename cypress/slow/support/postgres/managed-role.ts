import pg from 'pg';

/** Gives the rows of the last statement. */
export async function runOn(serverUrl: string, database: string, statements: string[]) {
  const client = new pg.Client(new URL(database, serverUrl).href);
  await client.connect();
  try {
    let rows: unknown[] = [];
    for (const statement of statements) ({ rows } = await client.query(statement));
    return rows;
  } finally {
    await client.end();
  }
}

/** Makes the kind of role that a managed server gives, with a database of its own, and gives its address. */
export async function managedRole(serverUrl: string) {
  const url = new URL('site', serverUrl);
  url.username = 'site';
  await runOn(serverUrl, 'postgres', [
    `create role site login createdb createrole password '${url.password}'`,
    'create database site owner site',
  ]);
  return url.href;
}
