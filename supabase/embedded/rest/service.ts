import type { Engine } from '../database/engine';
import type { Handler } from '../handler';
import { kibibytes, mebibytes, type RequestHead, type Service } from '../service';
import { keepArgumentsAsText } from './function-arguments';
import { limitQuery } from './query-limits';
import { runLikePostgrest } from './transactions';

function maximumBytes({ role, path }: RequestHead) {
  if (role === 'service_role') return mebibytes(10);
  if (role === 'anon') return kibibytes(64);
  // A hundred listings with the longest descriptions.
  return path.startsWith('/rest/v1/rpc/import_') ? mebibytes(3) : kibibytes(256);
}

export function restService(lite: Handler, { connection, sessions }: Engine): Service {
  return {
    prefix: '/rest/v1/',
    // One more than can run, so that the next is ready when a session is.
    atOnce: sessions + 1,
    // A page cannot wait long for its data, and a browser asks again by itself.
    visitorsPatienceMilliseconds: 1000,
    allowBody: (head) => ({ bytes: maximumBytes(head) }),
    handle: keepArgumentsAsText(limitQuery(runLikePostgrest(lite, connection)), connection),
  };
}
