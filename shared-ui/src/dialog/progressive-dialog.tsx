import { startTransition, useEffectEvent, useLayoutEffect, useState } from 'react';
import { useHydrated } from '../hydration/use-hydrated';
import { DialogElement, type DialogProps } from './dialog';

interface ProgressiveDialogProps extends DialogProps {
  /** The `popoverTarget` of the buttons that open it. */
  id: string;
  /** Called at hydration, if it was opened before that. */
  onOpen: () => void;
}

/** A dialog that is in the server's markup, so that it opens without script. */
export function ProgressiveDialog({ onOpen, ...props }: ProgressiveDialogProps) {
  const [isServed, setServed] = useState(!useHydrated());
  if (props.open && isServed) setServed(false);

  const takeOver = useEffectEvent(() => {
    const dialog = document.getElementById(props.id);
    if (!isServed || !dialog) return;
    if (dialog.popover && dialog.matches(':popover-open')) onOpen();
    else startTransition(() => setServed(false));
  });
  useLayoutEffect(() => takeOver(), []);

  return props.open || isServed ? <DialogElement {...props} /> : null;
}
