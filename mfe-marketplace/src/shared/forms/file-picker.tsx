import type { LucideIcon } from 'lucide-react';
import { useId, useState } from 'react';
import styles from './file-picker.module.css';

interface FilePickerProps {
  icon: LucideIcon;
  label: string;
  hint: string;
  accept: string;
  multiple?: boolean;
  onPick: (files: File[]) => void;
}

/** The file input covers the box, so the browser itself handles a press, the keyboard and a drop. */
export function FilePicker({ icon: Icon, label, hint, accept, multiple, onPick }: FilePickerProps) {
  const id = useId();
  const [isOver, setOver] = useState(false);

  return (
    <div className={styles.picker} data-over={isOver || undefined}>
      <Icon size={28} aria-hidden />
      <label htmlFor={id}>{label}</label>
      <p id={`${id}-hint`}>{hint}</p>
      <input
        id={id}
        type="file"
        accept={accept}
        multiple={multiple}
        aria-describedby={`${id}-hint`}
        onDragEnter={({ dataTransfer }) => setOver(dataTransfer.types.includes('Files'))}
        onDragLeave={() => setOver(false)}
        onDrop={() => setOver(false)}
        onChange={({ currentTarget: input }) => {
          onPick([...(input.files ?? [])]);
          // Or choosing the same file again would be no change.
          input.value = '';
        }}
      />
    </div>
  );
}
