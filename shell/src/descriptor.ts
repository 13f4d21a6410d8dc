import type { Declaration } from '@efie/contract';

export const descriptor: Declaration = {
  routes: [],
  slots: ['header.action@1', 'footer.section@1'],
  usesLinks: ['account.dashboard@1', 'account.login@1', 'marketplace.search@1'],
  migrations: ['20261225000102_account_profiles'],
};
