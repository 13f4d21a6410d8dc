import { useHost } from '@efie/contract';
import { Button, RecordAction } from '@efie/shared-ui';
import { Pencil, Plus, Trash2 } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import styles from './settings.module.css';

export function AddButton(props: ComponentProps<typeof Button>) {
  return <Button variant="secondary" size="small" icon={Plus} {...props} />;
}

export function Group({ title, add, children }: Record<'title' | 'add' | 'children', ReactNode>) {
  return (
    <section className={styles.group}>
      <header>
        <h2>{title}</h2>
        {add}
      </header>
      {children}
    </section>
  );
}

interface EditOrRemoveProps {
  about: string;
  /** What removing it does. */
  consequence: string;
  onEdit: () => void;
  onRemove: ComponentProps<typeof RecordAction>['act'];
}

export function EditOrRemove({ about, consequence, onEdit, onRemove }: EditOrRemoveProps) {
  const { toast } = useHost();
  return (
    <>
      <Button
        aria-label={`Edit: ${about}`}
        icon={Pencil}
        size="small"
        variant="secondary"
        onClick={onEdit}
      >
        Edit
      </Button>
      <RecordAction
        label="Remove"
        about={about}
        icon={Trash2}
        danger
        question={`Remove ${about}?`}
        act={onRemove}
        done="Removed"
        toast={toast}
      >
        <p>{consequence}</p>
      </RecordAction>
    </>
  );
}
