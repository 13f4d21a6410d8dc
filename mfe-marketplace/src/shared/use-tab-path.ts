import { useHost } from '@efie/contract';

/** The address of a tab, or nothing while there is no dashboard. */
export const useTabPath = (tab: string) => useHost().link('account.dashboard@1', { tab });
