import { offlineRoute } from '@efie/contract/core';
import { History, WifiOff } from 'lucide-react';
import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { useShell } from '../../shell-context';
import { useOwnSharingTags } from './use-own-sharing-tags';
import { checkConnection, connection } from './connection';
import { NoConnection } from './no-connection';
import styles from './offline.module.css';
import { startWorker } from './start-worker';
import { useConnection } from './use-connection';
import { useCopyShown } from './use-copy-shown';
import { usePageFailed } from './use-page-failed';

const reload = () => location.reload();

/** Stands in front of a page that could not be loaded, and loads it when the connection is back. */
function Cover() {
  useEffect(() => connection.subscribe(() => connection.current() === 'online' && reload()), []);
  return (
    <div className={styles.cover}>
      <NoConnection />
    </div>
  );
}

function Banner({ isOffline }: { isOffline: boolean }) {
  const Icon = isOffline ? WifiOff : History;
  return (
    <p className={styles.banner}>
      <Icon size={16} aria-hidden />
      {isOffline ? 'You are offline. This may be out of date.' : 'This may be a saved copy.'}
      {!isOffline && (
        <button type="button" onClick={reload}>
          Refresh
        </button>
      )}
    </p>
  );
}

/** All that the shell does about a weak signal. It is loaded after the first content. */
export default function WeakSignal() {
  const shell = useShell();
  const isOffline = useConnection() === 'offline';
  const isCopy = useCopyShown();
  const hasFailed = usePageFailed();
  const isOfflinePage = useLocation().pathname === offlineRoute;
  useOwnSharingTags();

  useEffect(() => {
    // The site works without a worker, which a private window or plain HTTP does not allow.
    if (process.env.NODE_ENV === 'production') startWorker(shell).catch(() => undefined);
  }, [shell]);

  useEffect(() => {
    if (hasFailed) void checkConnection();
  }, [hasFailed]);

  const isCovered = isOffline && hasFailed;
  const hasBanner = (isOffline || isCopy) && !isCovered && !isOfflinePage;
  return (
    <>
      <div aria-live="polite" className={styles.news}>
        {hasBanner && <Banner isOffline={isOffline} />}
      </div>
      {isCovered && <Cover />}
    </>
  );
}
