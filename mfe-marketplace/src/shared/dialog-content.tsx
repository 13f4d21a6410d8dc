import { Skeleton } from '@efie/shared-ui';
import type { ComponentType } from 'react';
import { lazyPart } from './lazy-part';

/** The inside of a dialog, fetched when it first opens, so that the dialog itself opens at once. */
export function dialogContent<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
) {
  return lazyPart({
    load,
    placeholder: <Skeleton height={240} />,
    failure: 'Failed to load details',
  });
}
