import { useAuth } from '@efie/contract';
import { useEffect, useEffectEvent } from 'react';
import { readDraft, removeDraft, writeDraft } from './forms/draft-storage';
import { useGoToLogin } from './use-go-to-login';

/**
 * Gives a function that sends a visitor to log in, after which `resume` is called once with what
 * they were doing. Coming back without having logged in drops it.
 */
export function useAfterLogin<Task>(name: string, resume: (task: Task) => void) {
  const { status } = useAuth();
  const goToLogin = useGoToLogin();
  const draftName = `after-login:${name}`;
  const onResume = useEffectEvent(resume);

  useEffect(() => {
    if (status === 'loading') return;
    const task = readDraft<{ task: Task }>(draftName)?.values.task;
    removeDraft(draftName);
    if (task !== undefined && status === 'signed-in') onResume(task);
  }, [status, draftName]);

  return (task: Task) => {
    writeDraft(draftName, { task }, '');
    // While a stored session is being checked, the task only waits for the answer.
    if (status === 'signed-out') goToLogin();
  };
}
