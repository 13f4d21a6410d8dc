import type { ComponentProps } from 'react';
import { controls, noteEdit, repeatEdits, type Edits } from './early-edits';

// React neither checks nor touches it while this is the same object.
const asServed = { __html: '' };

function handOverEdits(markup: HTMLElement | null) {
  if (!markup) return;
  const { parentElement } = markup;
  const { pathname } = location;
  return () => {
    const edits: Edits = new Map();
    markup.querySelectorAll(controls).forEach((control) => noteEdit(edits, control));
    if (parentElement && location.pathname === pathname)
      queueMicrotask(() => void repeatEdits(edits, parentElement));
  };
}

/** Keeps the server's markup, which can be read and whose links work, while its code is late or lost. */
export function LateMarkup(props: ComponentProps<'div'>) {
  return (
    <div
      {...props}
      ref={handOverEdits}
      suppressHydrationWarning
      dangerouslySetInnerHTML={asServed}
    />
  );
}
