import { createContext, use, useSyncExternalStore } from 'react';
import type { Shell } from './create-shell';
import { createShellStore, type ShellState } from './store';

export const ShellContext = createContext<Shell | null>(null);

export function useShell(): Shell {
  const shell = use(ShellContext);
  if (!shell) throw new Error('useShell needs the App component above it.');
  return shell;
}

const firstState = createShellStore().getState();

/** Not react-redux's hook: the shell also renders inside remotes, under their stores' providers. */
export function useShellState<Value>(select: (state: ShellState) => Value): Value {
  const { store } = useShell();
  return useSyncExternalStore(
    (listener) => store.subscribe(listener),
    () => select(store.getState()),
    () => select(firstState),
  );
}
