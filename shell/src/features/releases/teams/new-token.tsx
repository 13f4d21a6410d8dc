import { useHost } from '@efie/contract';
import { Alert, Button, ui } from '@efie/shared-ui';
import { Copy } from 'lucide-react';
import styles from '../console.module.css';

export function NewToken({ token, onDone }: { token: string; onDone: () => void }) {
  const { toast } = useHost();

  async function copy() {
    try {
      await navigator.clipboard.writeText(token);
      toast.success('The token was copied.');
    } catch {
      toast.error('This browser would not copy it. Select the token and copy it yourself.');
    }
  }

  return (
    <Alert
      tone="warning"
      title="Copy this token now. It is not shown again."
      action={
        <div className={ui.row2}>
          <Button size="small" icon={Copy} onClick={() => void copy()}>
            Copy
          </Button>
          <Button size="small" variant="secondary" onClick={onDone}>
            Done
          </Button>
        </div>
      }
    >
      <p className={styles.token}>
        <code>{token}</code>
      </p>
    </Alert>
  );
}
