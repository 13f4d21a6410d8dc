import { z } from 'zod';
import { parseJson, type Handler } from '../handler';

const batchSchema = z.object({ paths: z.array(z.string()).max(1000) });
const answerSchema = z.object({ signedURL: z.string() });

/** Lite's route for one path also catches the request for many, so each is signed on its own. */
export function signEachPath(next: Handler): Handler {
  return async (request) => {
    const isBatch =
      request.method === 'POST' && /^\/storage\/v1\/object\/sign\/[^/]+$/.test(request.path);
    const batch = isBatch && batchSchema.safeParse(parseJson(request.body.toString())).data;
    if (!batch) return next(request);

    const answers = [];
    for (const path of batch.paths) {
      const url = new URL(request.url);
      url.pathname += `/${path.replaceAll('%', '%25')}`;
      // A path with `..` in it must not turn this into a request for another route.
      const staysInBucket = url.pathname.startsWith(`${request.url.pathname}/`);
      const response =
        staysInBucket && (await next({ ...request, url, path: decodeURI(url.pathname) }));
      answers.push(
        response && response.ok
          ? { path, error: null, ...answerSchema.parse(await response.json()) }
          : {
              path,
              error: 'Either the object does not exist or you do not have access to it',
              signedURL: null,
            },
      );
    }
    return Response.json(answers);
  };
}
