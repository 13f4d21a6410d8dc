import { useHost } from '@efie/contract';
import { Alert } from '@efie/shared-ui';
import type { ReactNode } from 'react';

export function MailNotice({ title, children }: { title: string; children: ReactNode }) {
  const { inboxPath } = useHost().config;
  return (
    <Alert
      tone="success"
      title={title}
      action={inboxPath && <a href={inboxPath}>Open the local inbox</a>}
    >
      {children}
    </Alert>
  );
}
