import type { Store } from '@reduxjs/toolkit';
import type { ComponentType } from 'react';
import { Provider } from 'react-redux';
import type { Host } from '../host';
import { useHost } from '../react/host-context';
import { createAppStore, type AppState } from './create-app-store';

/** Gives an app the wrapper that puts each of its pages and widgets on its one private store. */
export function createWithStore(state: AppState) {
  const stores = new WeakMap<Host, Store>();

  function storeFor(host: Host) {
    const store = stores.get(host) ?? createAppStore(state, host);
    stores.set(host, store);
    return store;
  }

  return function withStore<Props extends object>(Component: ComponentType<Props>) {
    return function WithStore(props: Props) {
      return (
        <Provider store={storeFor(useHost())}>
          <Component {...props} />
        </Provider>
      );
    };
  };
}
