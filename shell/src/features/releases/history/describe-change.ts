import type { ConsoleChange } from '@efie/contract/core';
import { pluralise } from '@efie/shared-ui';
import { appTitle } from '../app-title';

export function describeChange({ action, app, release, from, percent, removed }: ConsoleChange) {
  const name = appTitle(app ?? '');
  switch (action) {
    case 'promote':
      return `Promoted ${name} ${release}${from ? `, in place of ${from}` : ''}`;
    case 'canary':
      return `Gave ${name} ${release} to ${percent}% of visitors`;
    case 'end-canary':
      return `Ended the canary of ${name} ${release}`;
    case 'rollback':
      return `Rolled ${name} back from ${from} to ${release}`;
    case 'disable':
      return `Switched ${name} off`;
    case 'enable':
      return `Switched ${name} on`;
    case 'prune':
      return `Removed ${pluralise(removed?.length ?? 0, 'old release')}`;
  }
}
