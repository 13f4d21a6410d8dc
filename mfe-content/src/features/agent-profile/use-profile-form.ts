import { privateStoragePrefix, useHost, type User } from '@efie/contract';
import { refusalMessage, useStoredDraft } from '@efie/shared-ui';
import { useCheckedForm } from '@efie/shared-ui/form';
import { useState, useTransition } from 'react';
import type { Agent } from '../agents/types';
import type { Photo } from './photo-field';
import { useSaveProfileMutation } from './profile-api';
import { readProfile, valuesOf, type TextName, type Values } from './profile-values';

const notAllowed = '42501';

export type Reload = () => PromiseLike<{ data?: Agent | null }>;

/** Only the edits are kept as a draft, so every other field follows what is saved. */
export function useProfileForm(user: User, agent: Agent | null, reload: Reload) {
  const { toast } = useHost();
  const draft = useStoredDraft<Values>(privateStoragePrefix, 'agent-profile');
  const saved = valuesOf(agent, user.name);
  const form = useCheckedForm(
    { ...saved, ...draft.saved },
    (typed) => readProfile(typed, agent).errors,
  );
  const [newPhoto, setPhoto] = useState<Photo>();
  const [failure, setFailure] = useState<string>();
  const [isBusy, startWork] = useTransition();
  const [save] = useSaveProfileMutation();

  const { values } = form;
  const { errors } = form.formState;
  const photo = newPhoto ?? { url: agent?.imageUrl ?? null };
  const { profile } = readProfile(values, agent);
  const edits = (typed: Values) =>
    Object.entries(typed).filter(
      ([name, value]) => String(value) !== String(saved[name as keyof Values]),
    );
  const keepDraft = () => draft.save(Object.fromEntries(edits(form.getValues())));

  function startFrom(stored: Agent | null) {
    draft.clear();
    form.reset(valuesOf(stored, user.name));
    setPhoto(undefined);
    setFailure(undefined);
  }

  async function send() {
    const { error } = await save({ userId: user.id, profile, photo: photo.picture ?? photo.url });
    if (error?.code === notAllowed)
      return setFailure('This account cannot change an agent profile.');
    if (error)
      return setFailure(
        refusalMessage(error, 'Your profile could not be saved. Please try again.'),
      );
    startFrom((await reload()).data ?? agent);
    toast.success('Your agent profile is saved.');
  }

  return {
    values,
    errors,
    failure,
    photo,
    isBusy,
    setPhoto,
    startWork,
    discard: () => startFrom(agent),
    submit: form.handleSubmit(() => {
      setFailure(undefined);
      if (!isBusy) startWork(send);
    }),
    isEdited: edits(values).length > 0 || newPhoto !== undefined,
    losesBadge:
      !!agent?.isVerified &&
      (profile.name !== agent.name || profile.licence_number !== agent.licenceNumber),
    chooseExpertise: (chosen: string[]) => {
      // It would be dropped with the edits that are being saved.
      if (isBusy) return;
      form.setValue('expertise', chosen, { shouldValidate: true });
      keepDraft();
    },
    field: (name: TextName) => ({
      ...form.field(name, keepDraft),
      optional: name !== 'name',
      readOnly: isBusy,
    }),
  };
}
