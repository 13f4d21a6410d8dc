import { useAuth } from '@efie/contract';
import type { NavigationEntry } from '@efie/contract/core';
import { useShell } from '../../shell-context';
import { arrangeNavigation } from './arrange-navigation';

export function useNavigation(area: NavigationEntry['area']) {
  const entries = useShell().registry.remotes.flatMap(({ navigation }) => navigation);
  return arrangeNavigation(
    entries.filter((entry) => entry.area === area),
    useAuth(),
  );
}
