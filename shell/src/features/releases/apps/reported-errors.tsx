import { errorKindLabels, type ReleaseHealth } from '@efie/contract/core';
import { Disclosure, formatDateTime, pluralise, Records, ui } from '@efie/shared-ui';
import styles from '../console.module.css';

export function ReportedErrors({ faults }: Pick<ReleaseHealth, 'faults'>) {
  if (faults.length === 0) return null;
  return (
    <Disclosure summary="What went wrong">
      <Records>
        {faults.map(({ kind, detail, source, count, lastAt }) => (
          <li key={kind + detail}>
            <p>
              <strong>{errorKindLabels[kind]}</strong>
              {detail && `: ${detail}`}
            </p>
            {source && (
              <p className={styles.id}>
                At <code>{source}</code>
              </p>
            )}
            <p className={ui.note}>
              {pluralise(count, 'time')}, last on {formatDateTime(lastAt)}
            </p>
          </li>
        ))}
      </Records>
    </Disclosure>
  );
}
