import { pageArguments } from '@efie/contract';
import { useQueryDraft } from '@efie/shared-ui';
import { useEffect, useState } from 'react';
import type { DirectoryFilters } from '../agents-api';

const sources = {
  search: 'query.search',
  expertise: 'query.expertise',
  location: 'query.location',
  sort: 'query.sort',
} as const;

const typingPause = 250;

function useSettled(text: string) {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), typingPause);
    return () => clearTimeout(timer);
  }, [text]);
  return text && settled;
}

/** The address is the whole state of the directory. `page` is how many pages are showing. */
export function useDirectoryAddress() {
  const [query, change] = useQueryDraft();
  const typed = pageArguments(sources, {}, query) as DirectoryFilters;
  const search = useSettled(typed.search);
  const page = Number(/^[1-9]\d{0,2}$/.exec(query.get('page') ?? '')?.[0] ?? 1);

  return {
    typed,
    /** The same, but the search waits for a pause in typing. */
    filters: { ...typed, search, ...pageArguments({ pages: 'query.page' }, {}, query) },
    page,
    morePath: `?${new URLSearchParams({ ...Object.fromEntries(query), page: String(page + 1) })}`,
    showPages: (count: number) => change({ page: String(count) }),
    setFilters: (changes: Partial<DirectoryFilters>) => {
      const entries = Object.entries(changes).map(
        ([name, value]) => [name, value || undefined] as const,
      );
      change({ ...Object.fromEntries(entries), page: undefined });
    },
  };
}

export type DirectoryAddress = ReturnType<typeof useDirectoryAddress>;
