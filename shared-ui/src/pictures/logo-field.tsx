import { useEffect, useId, useMemo, useRef, useState, useTransition } from 'react';
import { Button } from '../actions/button';
import { Alert } from '../feedback/alert';
import ui from '../styles/ui.module.css';
import styles from './logo-field.module.css';
import { PictureError } from './picture-error';
import { prepareLogo, type LogoBox } from './prepare-logo';

/** A new picture, the path of the one that is stored, or none. */
export type LogoValue = File | string | null;

interface LogoFieldProps {
  label: string;
  hint: string;
  box: LogoBox;
  value: LogoValue;
  onChange: (value: LogoValue) => void;
}

export function LogoField({ label, hint, box, value, onChange }: LogoFieldProps) {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [failure, setFailure] = useState<string>();
  const [isBusy, startReading] = useTransition();
  const source = useMemo(
    () => (value instanceof File ? URL.createObjectURL(value) : value),
    [value],
  );
  useEffect(() => () => void (source && URL.revokeObjectURL(source)), [source]);

  async function read(file: File) {
    try {
      onChange(await prepareLogo(file, box));
      setFailure(undefined);
    } catch (error) {
      setFailure(error instanceof PictureError ? error.message : 'That picture could not be read.');
    }
  }

  return (
    <div className={ui.stack2}>
      <label htmlFor={id} className={styles.label}>
        {label}
      </label>
      <div className={ui.row3}>
        {source && (
          <img src={source} alt={`The ${label.toLowerCase()}`} className={styles.picture} />
        )}
        <Button
          variant="secondary"
          size="small"
          busy={isBusy}
          onClick={() => input.current?.click()}
        >
          {source ? 'Change' : 'Add'} {label.toLowerCase()}
        </Button>
        {source && (
          <Button variant="ghost" size="small" onClick={() => onChange(null)}>
            Remove {label.toLowerCase()}
          </Button>
        )}
      </div>
      <p className={ui.note}>{hint}</p>
      {failure && <Alert tone="error">{failure}</Alert>}
      <input
        ref={input}
        id={id}
        hidden
        type="file"
        accept="image/png,image/jpeg,image/webp"
        onChange={({ target }) => {
          const file = target.files?.[0];
          // Or choosing the same file again would be no change.
          target.value = '';
          if (file) startReading(() => read(file));
        }}
      />
    </div>
  );
}
