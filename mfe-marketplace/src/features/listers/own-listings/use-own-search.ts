import { useQueryDraft } from '@efie/shared-ui';
import { useEffect, useState } from 'react';
import { changedQuery, numberIn } from '../../../shared/tab-query';
import { agentIn } from '../team/agent-select';
import { filters, type Filter } from './filters';

const pauseMilliseconds = 250;

/** The search, filter and page, which live in the address. */
export function useOwnSearch() {
  const [query, change] = useQueryDraft();
  const typed = query.get('search') ?? '';
  const words = typed.replaceAll('\0', '').trim().slice(0, 200);
  const [search, setSearch] = useState(words);

  useEffect(() => {
    const timer = setTimeout(() => setSearch(words), pauseMilliseconds);
    return () => clearTimeout(timer);
  }, [words]);

  return {
    typed,
    search,
    show: filters.find((filter) => filter === query.get('show')) ?? 'all',
    agent: agentIn(query),
    narrow: (agent: string) => change({ agent: agent || undefined, page: undefined }),
    page: numberIn(query.get('page')) ?? 1,
    type: (text: string) => change({ search: text || undefined, page: undefined }),
    filter: (show: Filter) => change({ show: show === 'all' ? undefined : show, page: undefined }),
    clear: () => change({ search: undefined, show: undefined, agent: undefined, page: undefined }),
    linkToPage: (page: number) => changedQuery(query, { page: page > 1 ? page : undefined }),
  };
}

export type OwnSearchControls = ReturnType<typeof useOwnSearch>;
