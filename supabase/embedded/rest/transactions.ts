import { AsyncLocalStorage } from 'node:async_hooks';
import type { Connection } from '@supabase/lite';
import { sql } from 'kysely';
import { z } from 'zod';
import type { ApiRequest, Handler } from '../handler';
import { databaseErrorResponse } from './errors';

const callerSchema = z.object({ auth: z.object({ role: z.string() }) });

/**
 * Lite makes a GET read-only, and shows SQL the request, only for functions; and it loses the
 * SQLSTATE of many errors. Both are fixed where it opens a request's transaction.
 */
export function runLikePostgrest(next: Handler, connection: Connection): Handler {
  const currentRequest = new AsyncLocalStorage<ApiRequest>();
  const withContext = connection.withContext.bind(connection);

  connection.withContext = async (variables, work, options) => {
    const request = currentRequest.getStore();
    if (!request) return withContext(variables, work, options);

    const rpc = {
      method: request.method,
      path: request.path.replace('/rest/v1', ''),
      readOnly: request.method === 'GET' || request.method === 'HEAD',
      requestHeaders: Object.fromEntries(request.headers),
    };
    const role = callerSchema.safeParse(variables).data?.auth.role;
    // PostgREST's `db-pre-request`. A database without the migrations has none.
    const schema =
      role === 'authenticated' ? await connection.introspect({ useCache: true }) : undefined;
    const checksLogin = schema?.functions?.some(({ name }) => name === 'require_open_login');
    const checkedWork: typeof work = async (database) => {
      if (checksLogin) await sql`select public.require_open_login()`.execute(database);
      return work(database);
    };
    try {
      return await withContext(variables, checkedWork, { ...options, rpc });
    } catch (error) {
      const response = databaseErrorResponse(error, role === 'anon');
      if (!response) throw error;
      // In a REST request, the work's result is the response.
      return response as Awaited<ReturnType<typeof work>>;
    }
  };

  return (request) => currentRequest.run(request, () => next(request));
}
