import { useHost } from '@efie/contract';
import type { ConsoleApp } from '@efie/contract/core';
import { useChangeMutation, useLazyConsoleViewQuery, type ChangeRequest } from './releases-api';

/** Makes changes to an app as it is on the screen. */
export function useChange({ app, live }: ConsoleApp) {
  const { toast } = useHost();
  const [send] = useChangeMutation();
  const [reload] = useLazyConsoleViewQuery();

  async function change(request: Omit<ChangeRequest, 'app' | 'seen'>) {
    // Switching off always works, whatever has happened meanwhile.
    const seen = request.operation === 'disable' ? undefined : (live?.changedIn ?? 0);
    // The question has warned of it.
    const confirm = live?.rolledBack.some((release) => release === request.release) || undefined;
    const { error } = await send({ ...request, app, seen, confirm });
    // The question stays up until the page is current, or the next press would act on the old state.
    if (!error) await reload({ app });
    // The page then shows the newer state, which closes the question and its message.
    if (error?.code === 'PT409' && error.message) toast.error(error.message);
    return { error };
  }
  return { change, toast };
}
