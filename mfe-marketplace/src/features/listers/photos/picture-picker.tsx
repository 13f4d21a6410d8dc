import { ImagePlus } from 'lucide-react';
import { FilePicker } from '../../../shared/forms/file-picker';

interface PicturePickerProps {
  label: string;
  hint: string;
  onPick: (files: File[]) => void;
}

// Naming the types makes an iPhone convert its HEIC photos.
const types = 'image/jpeg,image/png,image/webp';

export function PicturePicker(props: PicturePickerProps) {
  return <FilePicker icon={ImagePlus} accept={types} multiple {...props} />;
}
