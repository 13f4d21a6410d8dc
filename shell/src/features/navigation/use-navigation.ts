import { useAuth } from '@efie/contract';
import type { NavigationEntry } from '@efie/contract/core';
import { useHydrated } from '@efie/shared-ui';
import { useShell } from '../../shell-context';
import { arrangeNavigation } from './arrange-navigation';

export function useNavigation(area: NavigationEntry['area']) {
  const entries = useShell().registry.remotes.flatMap(({ navigation }) => navigation);
  const auth = useAuth();
  return arrangeNavigation(
    entries.filter((entry) => entry.area === area),
    // Without script, a visitor's menus are all that anyone gets.
    useHydrated() ? auth : { status: 'signed-out', user: null },
  );
}
