import { AsyncLocalStorage } from 'node:async_hooks';
import type { Connection } from '@supabase/lite';
import { z } from 'zod';
import type { ApiRequest, Handler } from '../handler';
import { databaseErrorResponse } from './errors';
import { preRequestFor } from './pre-request';

const visitorSchema = z.object({ auth: z.object({ role: z.literal('anon') }) });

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
    const preRequest = await preRequestFor(connection, variables);
    const checkedWork: typeof work = async (database) => {
      await preRequest?.(database);
      return work(database);
    };
    try {
      return await withContext(variables, checkedWork, { ...options, rpc });
    } catch (error) {
      const response = databaseErrorResponse(error, visitorSchema.safeParse(variables).success);
      if (!response) throw error;
      // In a REST request, the work's result is the response.
      return response as Awaited<ReturnType<typeof work>>;
    }
  };

  return (request) => currentRequest.run(request, () => next(request));
}
