import { Card, ui } from '@efie/shared-ui';
import { useId, type ReactNode } from 'react';
import layout from '../booking-layout.module.css';

export function FormSection({ title, children }: { title: string; children: ReactNode }) {
  const titleId = useId();
  return (
    <Card role="group" aria-labelledby={titleId} className={layout.stack}>
      <h2 id={titleId} className={ui.large}>
        {title}
      </h2>
      {children}
    </Card>
  );
}
