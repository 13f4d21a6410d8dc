import { useAuth, useHost } from '@efie/contract';
import { formatPhone, refusalMessage, storableText } from '@efie/shared-ui';
import { useCheckedForm } from '@efie/shared-ui/form';
import { useState } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import type { LendersAndFees } from '../../shared/with-lenders-and-fees';
import { applicationAddress, formAddress } from '../../shared/addresses';
import { startingAnswers, type AnswerName, type Answers, type Earnings } from './answers';
import {
  useDiscardDraftMutation,
  useSaveDraftMutation,
  useSubmitApplicationMutation,
  type Applicant,
} from './applications-api';
import { browserDraft } from './browser-draft';
import { readApplication } from './read-application';

const storable = (answers: Answers) =>
  Object.fromEntries(
    Object.entries(answers).map(([name, text]) => [name, storableText(text)]),
  ) as Answers;

export function useApplicationForm(
  settings: LendersAndFees,
  earnings: Earnings,
  applicant?: Applicant,
) {
  const { user } = useAuth();
  const { link, toast } = useHost();
  const { search } = useLocation();
  const navigate = useNavigate();
  const [saveDraft, saving] = useSaveDraftMutation();
  const [discardDraft] = useDiscardDraftMutation();
  const [submitApplication, submitting] = useSubmitApplicationMutation();

  const profile = {
    fullName: user?.name,
    phone: applicant?.phone ? formatPhone(applicant.phone) : '',
  };
  const startFrom = (earlier: object) =>
    startingAnswers(new URLSearchParams(search), earlier, profile, earnings);
  const [draft, setDraft] = useState(() => browserDraft.read() ?? applicant?.draft);
  const [failure, setFailure] = useState<string>();
  const form = useCheckedForm(
    startFrom(draft ?? {}),
    (typed) => readApplication(typed, settings).errors,
  );
  const { values: answers, getValues } = form;
  const { submitCount, dirtyFields, touchedFields } = form.formState;
  const reading = readApplication(answers, settings);
  const errors: Partial<Record<AnswerName, string>> = reading.errors;

  function field(name: AnswerName) {
    // Until they submit, neither an empty field nor one that is still being typed is a mistake.
    const isDone = answers[name] !== '' && (touchedFields[name] ?? !dirtyFields[name]);
    return {
      ...form.register(name, { onChange: () => browserDraft.write(getValues()) }),
      value: answers[name],
      error: submitCount > 0 || isDone ? errors[name] : undefined,
    };
  }

  function logIn() {
    const login = link('account.login@1', { from: formAddress + search });
    browserDraft.write(answers);
    if (login) void navigate(login);
    else setFailure('Logging in is unavailable. Please try again later.');
  }

  const submit = form.handleSubmit(async () => {
    setFailure(undefined);
    if (!user) return logIn();
    if (!reading.submission || submitting.isLoading) return;
    const { data: id, error } = await submitApplication(reading.submission);
    if (error) return setFailure(refusalMessage(error, 'Failed to submit. Please try again.'));
    browserDraft.remove();
    await navigate(applicationAddress(id), { replace: true });
    window.scrollTo(0, 0);
  });

  async function save() {
    const { error } = await saveDraft(storable(answers));
    setFailure(error && refusalMessage(error, 'Failed to save the draft. Please try again.'));
    if (error) return;
    // What was typed meanwhile is still only in this browser.
    if (JSON.stringify(getValues()) === JSON.stringify(answers)) browserDraft.remove();
    toast.success('Draft saved. Continue from your dashboard, on any device.');
  }

  async function startAgain() {
    const outcome = user && applicant?.draft ? await discardDraft(user.id) : {};
    if ('error' in outcome && outcome.error) return outcome;
    browserDraft.remove();
    form.reset(startFrom({}));
    setDraft(undefined);
    return {};
  }

  return {
    reading,
    field,
    failure,
    isResumed: Boolean(draft),
    isSaving: saving.isLoading,
    isSubmitting: submitting.isLoading,
    submit,
    save,
    startAgain,
  };
}

export type ApplicationFormState = ReturnType<typeof useApplicationForm>;
