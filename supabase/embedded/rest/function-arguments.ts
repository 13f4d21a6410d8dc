import { AsyncLocalStorage } from 'node:async_hooks';
import type { Connection } from '@supabase/lite';
import { parseJson, type Handler } from '../handler';

async function argumentTypes(connection: Connection, functionName: string) {
  const { functions = [] } = await connection.introspect({ useCache: true });
  return new Map(
    functions
      .filter(({ schema, name }) => schema === 'public' && name === functionName)
      .flatMap(({ arg_names, arg_types }) =>
        arg_names.map((name, position) => [name, arg_types[position]] as const),
      ),
  );
}

function invalidJson(name: string) {
  const message = 'invalid input syntax for type json';
  const details = `The argument "${name}" is not JSON.`;
  return Response.json({ code: '22P02', details, hint: null, message }, { status: 400 });
}

/**
 * Lite guesses at a function's arguments in a query string: a search for `null` or `1e3` changes
 * type, and one for `in.Osu` becomes a filter. They go round its parser and reach SQL as typed.
 */
export function keepArgumentsAsText(next: Handler, connection: Connection): Handler {
  const heldArguments = new AsyncLocalStorage<Record<string, string>>();
  const onQuery = connection.onPostgrestAST.bind(connection);

  connection.onPostgrestAST = (query, variables) => {
    const held = heldArguments.getStore();
    const args = { ...query.args, ...held };
    return onQuery(held ? { ...query, args } : query, variables);
  };

  return async (request) => {
    const functionName = /^\/rest\/v1\/rpc\/(\w+)$/.exec(request.path)?.[1];
    if (!functionName || !['GET', 'HEAD'].includes(request.method)) return next(request);

    const url = new URL(request.url);
    const held: Record<string, string> = {};
    for (const [name, type] of await argumentTypes(connection, functionName)) {
      const [value, ...repeats] = url.searchParams.getAll(name);
      // A repeated name is a variadic argument, or an argument and a filter: Lite tells which.
      if (value === undefined || repeats.length > 0) continue;
      if (/^jsonb?$/.test(type ?? '') && parseJson(value) === undefined) return invalidJson(name);
      held[name] = value;
      url.searchParams.delete(name);
    }
    if (Object.keys(held).length === 0) return next(request);
    return heldArguments.run(held, () => next({ ...request, url }));
  };
}
