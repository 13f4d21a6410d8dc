import { privateStoragePrefix, useHost, type User } from '@efie/contract';
import { refusalMessage, useStoredDraft } from '@efie/shared-ui';
import { useState, useTransition, type ChangeEvent, type SubmitEvent } from 'react';
import type { Agent } from '../agents/types';
import type { Photo } from './photo-field';
import { useSaveProfileMutation } from './profile-api';
import { readProfile, valuesOf, type Errors, type TextName, type Values } from './profile-values';

const notAllowed = '42501';

/** Holds only the edits, so every other field follows what is saved. */
export function useProfileForm(
  user: User,
  agent: Agent | null,
  reload: () => PromiseLike<unknown>,
) {
  const { toast } = useHost();
  const draft = useStoredDraft<Values>(privateStoragePrefix, 'agent-profile');
  const [edits, setEdits] = useState(draft.saved);
  const [newPhoto, setPhoto] = useState<Photo>();
  const [errors, setErrors] = useState<Errors>({});
  const [failure, setFailure] = useState<string>();
  const [isBusy, startWork] = useTransition();
  const [save] = useSaveProfileMutation();

  const values = { ...valuesOf(agent, user.name), ...edits };
  const photo = newPhoto ?? { url: agent?.imageUrl ?? null };
  const { profile, errors: found } = readProfile(values, agent);

  function edit<Name extends keyof Values>(name: Name, value: Values[Name]) {
    // It would be dropped with the edits that are being saved.
    if (isBusy) return;
    const next = { ...edits, [name]: value };
    setEdits(next);
    draft.save(next);
    setErrors({ ...errors, [name]: undefined });
  }

  function discard() {
    draft.clear();
    setEdits({});
    setPhoto(undefined);
    setErrors({});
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
    await reload();
    discard();
    toast.success('Your agent profile is saved.');
  }

  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    if (isBusy) return;
    const form = event.currentTarget;
    setErrors(found);
    setFailure(undefined);
    if (Object.keys(found).length === 0) return startWork(send);
    requestAnimationFrame(() => form.querySelector<HTMLElement>('[aria-invalid=true]')?.focus());
  }

  return {
    values,
    errors,
    failure,
    photo,
    isBusy,
    edit,
    setPhoto,
    startWork,
    discard,
    submit,
    isEdited: Object.keys(edits).length > 0 || newPhoto !== undefined,
    losesBadge:
      !!agent?.isVerified &&
      (profile.name !== agent.name || profile.licence_number !== agent.licenceNumber),
    field: (name: TextName) => ({
      name,
      value: values[name],
      error: errors[name],
      optional: name !== 'name',
      readOnly: isBusy,
      onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) =>
        edit(name, target.value),
    }),
  };
}
