import { useHost } from '@efie/contract';
import { Button, ButtonLink, Container, EmptyState } from '@efie/shared-ui';
import { RotateCw, WifiOff } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { checkConnection } from './connection';
import styles from './offline.module.css';

const checkingMilliseconds = 2000;

const tips = [
  'Check that mobile data or Wi-Fi is on, and airplane mode is off.',
  'Check that your data bundle has not run out.',
  'Move to where the signal is stronger, such as near a window.',
  'Go back: pages and listings that you have already seen still open.',
];

export function NoConnection({ onConnected }: { onConnected?: () => unknown }) {
  const properties = useHost().link('marketplace.search@1', {});
  const [retry, setRetry] = useState<'none' | 'checking' | 'failed'>('none');
  const connected = useEffectEvent(() => onConnected?.());

  useEffect(() => {
    if (retry !== 'checking') return;
    let isShown = true;
    async function recheck() {
      const isReached = await checkConnection();
      if (!isShown) return;
      setRetry(isReached ? 'none' : 'failed');
      if (isReached) connected();
    }
    const timer = setTimeout(() => void recheck(), checkingMilliseconds);
    return () => {
      isShown = false;
      clearTimeout(timer);
    };
  }, [retry]);

  return (
    <Container size="prose" className={styles.page}>
      <EmptyState
        icon={WifiOff}
        headingLevel={1}
        title="No Internet Connection"
        text="This page needs a connection."
        className={styles.state}
        action={
          <>
            <Button
              icon={RotateCw}
              busy={retry === 'checking'}
              onClick={() => setRetry('checking')}
            >
              {retry === 'checking' ? 'Checking...' : 'Retry Connection'}
            </Button>
            {properties && (
              <ButtonLink to={properties} variant="secondary">
                Browse Properties
              </ButtonLink>
            )}
          </>
        }
      />
      <p role="status" className={styles.outcome}>
        {retry === 'failed' && 'There is still no connection.'}
      </p>
      <div className={styles.tips}>
        <h2>Things to try</h2>
        <ul>
          {tips.map((tip) => (
            <li key={tip}>{tip}</li>
          ))}
        </ul>
      </div>
    </Container>
  );
}
