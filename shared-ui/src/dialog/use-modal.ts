import { useLayoutEffect, useRef, type ComponentProps, type MouseEvent } from 'react';
import { wrapFocus } from './wrap-focus';

function isOnBackdrop({ target, currentTarget }: MouseEvent) {
  return target === currentTarget;
}

/**
 * The props that show a <dialog> as a modal for as long as it is mounted. The browser keeps focus
 * off the page behind it, and gives focus back when it closes.
 */
export function useModal(requestClose: () => void): ComponentProps<'dialog'> {
  const ref = useRef<HTMLDialogElement>(null);
  const pressedBackdrop = useRef(false);

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    return () => dialog?.close();
  }, []);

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
