import { useEffect, useState } from 'react';
import { useQueryDraft } from '../hooks/use-query-draft';
import { storableText } from '../typing/typed-text';
import { usePrivateSearch } from './use-private-search';

const typingPauseMilliseconds = 300;

function useAfterPause(text: string) {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), typingPauseMilliseconds);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}

export interface ListQuery {
  show: string;
  search: string;
  page: number;
}

/** A list's search, and its view and page from the address. `views` has their labels, the default first. */
export function useListAddress(views: Record<string, string> = {}) {
  const [parameters, change] = useQueryDraft();
  const names = Object.keys(views);
  const [typed, setTyped] = usePrivateSearch(parameters.get('search'), () =>
    change({ search: undefined }),
  );
  const page = parameters.get('page') ?? '';

  const query: ListQuery = {
    show: names.find((name) => name === parameters.get('show')) ?? names[0] ?? '',
    search: useAfterPause(storableText(typed.slice(0, 200))),
    page: /^[1-9]\d{0,5}$/.test(page) ? Number(page) : 1,
  };

  return {
    views,
    parameters,
    query,
    typed,
    type: (search: string) => {
      setTyped(search);
      if (page) change({ page: undefined });
    },
    /** This list's address with one parameter set or removed, on its first page unless that is it. */
    addressWith(name: string, value?: string | number) {
      const next = new URLSearchParams(parameters);
      next.delete('page');
      if (value === undefined) next.delete(name);
      else next.set(name, String(value));
      return { search: next.toString() };
    },
  };
}

export type ListAddress = ReturnType<typeof useListAddress>;
