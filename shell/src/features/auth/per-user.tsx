import { useAuth } from '@efie/contract';
import { Fragment, useState, type ReactNode } from 'react';

/** Starts the page afresh when a user leaves, so that what they typed goes with them. */
export function PerUser({ children }: { children: ReactNode }) {
  const id = useAuth().user?.id;
  const [last, setLast] = useState({ id, departures: 0 });
  if (last.id !== id) setLast({ id, departures: last.departures + (last.id ? 1 : 0) });
  return <Fragment key={last.departures}>{children}</Fragment>;
}
