import type { Connection } from '@supabase/lite';
import type { Service } from '../gateway';
import type { Handler } from '../handler';
import { keepArgumentsAsText } from './function-arguments';
import { runLikePostgrest } from './transactions';

export function restService(lite: Handler, connection: Connection): Service {
  return {
    prefix: '/rest/v1/',
    maximumBodyBytes: 10 * 1024 * 1024,
    handle: keepArgumentsAsText(runLikePostgrest(lite, connection), connection),
  };
}
