import { privateStoragePrefix } from '@efie/contract';
import { useStoredDraft } from '@efie/shared-ui';

/** A draft that logging out removes. */
export const useFormDraft = <Values>(name: string) =>
  useStoredDraft<Values>(privateStoragePrefix, name);
