import { useEffect } from 'react';
import { useShell } from '../../shell-context';
import { routeTitleSet } from './title-slice';

export function RouteTitle({ title }: { title: string }) {
  const { store } = useShell();
  useEffect(() => void store.dispatch(routeTitleSet(title)), [store, title]);
  return null;
}
