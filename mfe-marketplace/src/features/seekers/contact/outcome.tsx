import { Alert } from '@efie/shared-ui';
import type { ComponentProps } from 'react';

const takeFocus = (element: HTMLElement | null) => element?.focus();

/** Takes the focus, which the fields lost when they were disabled. */
export function Outcome(props: Pick<ComponentProps<typeof Alert>, 'tone' | 'children'>) {
  return <Alert ref={takeFocus} tabIndex={-1} {...props} />;
}
