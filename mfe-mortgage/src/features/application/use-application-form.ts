import { useAuth, useHost } from '@efie/contract';
import { formatPhone, refusalMessage, storableText } from '@efie/shared-ui';
import { useRef, useState, type SubmitEvent } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import type { LendersAndFees } from '../../shared/with-lenders-and-fees';
import { applicationAddress, formAddress } from './addresses';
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
  const [answers, setAnswers] = useState(() => startFrom(draft ?? {}));
  const [left, setLeft] = useState<Partial<Record<AnswerName, boolean>>>({});
  const [hasTried, setTried] = useState(false);
  const [failure, setFailure] = useState<string>();
  const hasUnsavedTyping = useRef(false);
  const reading = readApplication(answers, settings);
  const errors: Partial<Record<AnswerName, string>> = reading.errors;

  function field(name: AnswerName) {
    // An empty field is no mistake until they submit.
    const isChecked = hasTried || (left[name] !== false && answers[name] !== '');
    return {
      name,
      value: answers[name],
      error: isChecked ? errors[name] : undefined,
      onBlur: () => setLeft({ ...left, [name]: true }),
      onChange: ({ target }: { target: { value: string } }) => {
        const changed = { ...answers, [name]: target.value };
        setAnswers(changed);
        setLeft({ ...left, [name]: false });
        browserDraft.write(changed);
        hasUnsavedTyping.current = true;
      },
    };
  }

  function logIn() {
    const login = link('account.login@1', { from: formAddress + search });
    browserDraft.write(answers);
    if (login) void navigate(login);
    else setFailure('Logging in is unavailable. Please try again later.');
  }

  async function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = event.currentTarget;
    setTried(true);
    setFailure(undefined);
    if (!reading.submission) {
      requestAnimationFrame(() => form.querySelector<HTMLElement>('[aria-invalid=true]')?.focus());
    } else if (!user) {
      logIn();
    } else if (!submitting.isLoading) {
      const { data: id, error } = await submitApplication(reading.submission);
      if (error) {
        return setFailure(refusalMessage(error, 'Failed to submit. Please try again.'));
      }
      browserDraft.remove();
      await navigate(applicationAddress(id), { replace: true });
      window.scrollTo(0, 0);
    }
  }

  async function save() {
    hasUnsavedTyping.current = false;
    const { error } = await saveDraft(storable(answers));
    setFailure(error && refusalMessage(error, 'Failed to save the draft. Please try again.'));
    if (error) return;
    if (!hasUnsavedTyping.current) browserDraft.remove();
    toast.success('Draft saved. Continue from your dashboard, on any device.');
  }

  async function startAgain() {
    const outcome = user && applicant?.draft ? await discardDraft(user.id) : {};
    if ('error' in outcome && outcome.error) return outcome;
    browserDraft.remove();
    setAnswers(startFrom({}));
    setDraft(undefined);
    setTried(false);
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
