import { useHost } from '@efie/contract';
import { useFrom } from './use-from';

/** Where the link in a confirmation mail brings its reader. */
export function useConfirmationUrl() {
  const { config } = useHost();
  const { keepingFrom } = useFrom();
  return new URL(keepingFrom('/confirm-email'), config.siteUrl).href;
}
