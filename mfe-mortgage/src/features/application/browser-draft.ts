import { privateStoragePrefix } from '@efie/contract';
import { draftStorage } from '@efie/shared-ui';
import type { Answers } from './answers';

const { readDraft, writeDraft, removeDraft } = draftStorage(privateStoragePrefix);
const name = 'mortgage:application';

/** What has been typed here since the draft was last saved to the account, if it ever was. */
export const browserDraft = {
  read: () => readDraft<Answers>(name)?.values,
  write: (answers: Answers) => writeDraft(name, answers, ''),
  remove: () => removeDraft(name),
};
