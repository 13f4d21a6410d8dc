import { useHost } from '@efie/contract';
import { useFrom } from './use-from';

/** Where a mailed link, or Google, brings the visitor back to. */
export function useReturnUrl(page: '/confirm-email' | '/reset-password' | '/google-sign-in') {
  const { config } = useHost();
  const { keepingFrom } = useFrom();
  return new URL(keepingFrom(page), config.siteUrl).href;
}
