import { useHost } from '@efie/contract';

export const useTabLink = () => useHost().link('account.dashboard@1', { tab: 'calculations' });
