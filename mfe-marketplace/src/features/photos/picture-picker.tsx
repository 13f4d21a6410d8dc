import { ImagePlus } from 'lucide-react';
import { useId, useState } from 'react';
import styles from './picture-picker.module.css';

interface PicturePickerProps {
  label: string;
  hint: string;
  onPick: (files: File[]) => void;
}

/** The file input covers the box, so the browser itself handles a press, the keyboard and a drop. */
export function PicturePicker({ label, hint, onPick }: PicturePickerProps) {
  const id = useId();
  const [isOver, setOver] = useState(false);

  return (
    <div className={styles.picker} data-over={isOver || undefined}>
      <ImagePlus size={28} aria-hidden />
      <label htmlFor={id}>{label}</label>
      <p id={`${id}-hint`}>{hint}</p>
      <input
        id={id}
        type="file"
        // Naming the types makes an iPhone convert its HEIC photos.
        accept="image/jpeg,image/png,image/webp"
        multiple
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
