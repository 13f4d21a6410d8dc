import { useId, type ReactNode } from 'react';

interface PictureChooserProps {
  onChoose: (file: File) => void;
  /** The control that people see. */
  children: (open: () => void) => ReactNode;
}

export function PictureChooser({ onChoose, children }: PictureChooserProps) {
  const id = useId();
  return (
    <>
      {children(() => document.getElementById(id)?.click())}
      <input
        id={id}
        hidden
        type="file"
        accept="image/*"
        onChange={({ target }) => {
          const file = target.files?.[0];
          // Or choosing the same file again, after a failure, would not count as a change.
          target.value = '';
          if (file) onChoose(file);
        }}
      />
    </>
  );
}
