import { useHost } from '@efie/contract';

export const formAddress = '/mortgage-application';

/** `private.application_link` writes the same address in mail. */
export const applicationAddress = (id: number) => `${formAddress}?id=${id}`;

export const useTabAddress = () => useHost().link('account.dashboard@1', { tab: 'applications' });
