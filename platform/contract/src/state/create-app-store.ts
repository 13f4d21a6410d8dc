import {
  configureStore,
  type Middleware,
  type Reducer,
  type ReducersMapObject,
  type UnknownAction,
} from '@reduxjs/toolkit';
import type { Host } from '../host';

/** The parts of an RTK Query API that a store needs, whatever its endpoints are. */
interface AppApi {
  reducerPath: string;
  reducer: Reducer;
  middleware: Middleware;
  endpoints: object;
  util: {
    resetApiState: () => UnknownAction;
    upsertQueryEntries: (entries: never) => UnknownAction;
  };
}

export interface AppState {
  api: AppApi;
  reducers?: ReducersMapObject;
}

/** Dispatched when one user leaves or another arrives. A slice with private data resets on it. */
export const userChanged = 'host/userChanged';

const camelCase = (name: string) =>
  name.replace(/_(.)/g, (_match, letter: string) => letter.toUpperCase());

/** The answer of the function `search_page` belongs to the endpoint `searchPage`. */
function cacheEntries(api: AppApi, { firstData, auth }: Host) {
  if (!firstData) return [];
  // The server asked as a visitor, and a member may see more, such as their own draft.
  if (firstData.result.found === false && auth.current().status !== 'signed-out') return [];
  const endpointName = camelCase(firstData.function);
  if (!(endpointName in api.endpoints)) return [];
  return [{ endpointName, arg: firstData.arguments, value: firstData.result }];
}

export function createAppStore({ api, reducers }: AppState, host: Host) {
  const store = configureStore({
    reducer: { ...reducers, [api.reducerPath]: api.reducer },
    middleware: (defaults) => defaults({ thunk: { extraArgument: host } }).concat(api.middleware),
  });
  store.dispatch(api.util.upsertQueryEntries(cacheEntries(api, host) as never));

  let known = host.auth.current();
  host.auth.subscribe(() => {
    const previous = known;
    known = host.auth.current();
    // Learning who was there all along is no change, and must not blank the first paint.
    if (previous.status === 'loading' || previous.user?.id === known.user?.id) return;
    store.dispatch(api.util.resetApiState());
    store.dispatch({ type: userChanged });
  });
  return store;
}
