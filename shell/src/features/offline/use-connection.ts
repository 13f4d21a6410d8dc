import { useEffect, useSyncExternalStore } from 'react';
import { useShell } from '../../shell-context';
import { checkConnection, connection, isKeptTab } from './connection';
import { leaveOldReleases } from './leave-old-releases';

const recheckMilliseconds = 10_000;

function check() {
  if (!document.hidden) void checkConnection();
}

/** Watches the connection, and catches up with the server each time that it returns. */
export function useConnection() {
  const shell = useShell();
  const state = useSyncExternalStore(connection.subscribe, connection.current);

  useEffect(() => {
    if (isKeptTab || !navigator.onLine) void checkConnection();
    // A check that is under way began before the change.
    const checkAfresh = () => void checkConnection().then(checkConnection);
    addEventListener('online', checkAfresh);
    addEventListener('offline', checkAfresh);
    return () => {
      removeEventListener('online', checkAfresh);
      removeEventListener('offline', checkAfresh);
    };
  }, []);

  useEffect(() => {
    if (state === 'online') return;
    // No event tells of a bundle that was topped up, or of a signal that has grown strong enough.
    const timer = setInterval(check, recheckMilliseconds);
    const stop = connection.subscribe(() => {
      // The role could not be looked up meanwhile.
      if (connection.current() === 'online') shell.auth.refresh().catch(() => undefined);
    });
    return () => {
      clearInterval(timer);
      stop();
    };
  }, [state, shell]);

  useEffect(() => {
    if (!isKeptTab || state !== 'online') return;
    let timer: number | undefined;
    const compare = () =>
      void leaveOldReleases(shell).catch(() => {
        timer = window.setTimeout(compare, recheckMilliseconds);
      });
    compare();
    return () => clearTimeout(timer);
  }, [state, shell]);

  return state;
}
