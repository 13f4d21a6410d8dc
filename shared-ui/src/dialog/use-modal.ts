import { useLayoutEffect, useRef, type ComponentProps, type MouseEvent } from 'react';
import { wrapFocus } from './wrap-focus';

function isOnBackdrop({ target, currentTarget }: MouseEvent) {
  return target === currentTarget;
}

/**
 * The props that show a <dialog> as a modal while it is open. The browser keeps focus
 * off the page behind it, and gives focus back when it closes.
 */
export function useModal(open: boolean, requestClose: () => void): ComponentProps<'dialog'> {
  const ref = useRef<HTMLDialogElement>(null);
  const pressedBackdrop = useRef(false);

  useLayoutEffect(() => {
    const dialog = ref.current;
    if (!open || !dialog) return;
    // One that was opened before hydration may be in use.
    const inUse = dialog.querySelector<HTMLElement>(':focus');
    if (dialog.popover) dialog.hidePopover();
    dialog.showModal();
    (inUse ?? dialog.querySelector<HTMLElement>('[data-autofocus]'))?.focus();
    return () => dialog.close();
  }, [open]);

  return {
    ref,
    onKeyDown: wrapFocus,
    onCancel(event) {
      // A nested dialog and a dismissed file picker also send their "cancel" this way.
      if (event.target !== event.currentTarget || !event.cancelable) return;
      event.preventDefault();
      requestClose();
    },
    onClose({ target, currentTarget }) {
      if (target !== currentTarget || currentTarget.open) return;
      // The browser may close it unasked (a second Escape), but the owner has the last word.
      currentTarget.showModal();
      requestClose();
    },
    // Selecting text and letting go outside also counts as a click on the backdrop.
    onPointerDown(event) {
      pressedBackdrop.current = isOnBackdrop(event);
    },
    onClick(event) {
      if (pressedBackdrop.current && isOnBackdrop(event)) requestClose();
    },
  };
}
