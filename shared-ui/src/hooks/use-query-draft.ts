import { useState } from 'react';
import { useLocation, useNavigate, useNavigationType } from 'react-router-dom';

const typedHere = 'query-draft';

/**
 * The address's query, for fields that write to it as they are typed in. The router answers late,
 * and a field that waited for it would lose characters and its caret, so this answers at once.
 */
export function useQueryDraft() {
  const location = useLocation();
  const navigate = useNavigate();
  const isEcho = useNavigationType().valueOf() === 'REPLACE' && location.state === typedHere;
  const [search, setSearch] = useState(location.search);
  const [seen, setSeen] = useState(location);

  if (location !== seen) {
    setSeen(location);
    if (!isEcho) setSearch(location.search);
  }

  /** Replaces the current history entry. `undefined` removes a parameter. */
  function change(changes: Record<string, string | undefined>) {
    const query = new URLSearchParams(search);
    for (const [name, value] of Object.entries(changes)) {
      if (value === undefined) query.delete(name);
      else query.set(name, value);
    }
    const next = query.toString();
    setSearch(next);
    void navigate({ search: next }, { replace: true, state: typedHere, preventScrollReset: true });
  }

  return [new URLSearchParams(search), change] as const;
}
