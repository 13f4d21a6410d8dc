import { privateStoragePrefix } from '@efie/contract';
import { draftStorage } from '@efie/shared-ui';

export const { readDraft, writeDraft, removeDraft } = draftStorage(privateStoragePrefix);
