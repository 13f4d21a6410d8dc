import { useHost } from '@efie/contract';
import { Checkbox, refusalMessage } from '@efie/shared-ui';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { useTabPath } from '../../../shared/use-tab-path';
import { NameForm } from './name-form';
import { useSaveSearchMutation } from './saved-searches-api';
import type { SearchToSave } from './save-search-button';

const reasons: Record<string, string> = {
  23505: 'You have already saved this search.',
  23514: 'This search is too long to save. Shorten its text.',
};

export default function SaveSearchForm({
  query,
  title,
  onDone,
}: SearchToSave & { onDone: () => void }) {
  const { toast } = useHost();
  const listPath = useTabPath('saved-searches');
  const [isMailed, setMailed] = useState(true);
  const [save, { isLoading, error }] = useSaveSearchMutation();
  const failed = reasons[error?.code ?? ''] ?? 'Failed to save the search. Please try again.';
  const reason = error && refusalMessage(error, failed, { tellsOffline: false });

  async function submit(name: string) {
    if ((await save({ name, query, isMailed })).error) return;
    toast.success('Search saved');
    onDone();
  }

  return (
    <NameForm
      suggestion={title}
      submitLabel="Save"
      isBusy={isLoading}
      failure={
        reason ? (
          <p>
            {reason} {listPath && <Link to={listPath}>See your saved searches</Link>}
          </p>
        ) : (
          error && 'Failed to save the search. Please try again.'
        )
      }
      onSubmit={submit}
    >
      <Checkbox
        label="Email me new matches"
        hint="At most once a day, and only when there is something new."
        checked={isMailed}
        onChange={({ target }) => setMailed(target.checked)}
      />
    </NameForm>
  );
}
