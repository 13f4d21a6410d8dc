import { useHost, type Links } from '@efie/contract';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';

const namedLink = /^([a-z]+\.[a-z-]+@\d+)(?:\?(.*))?$/;

/** Another team's page is written by its link name, and is plain text while it is not live. */
export function MarkdownLink({ href = '', children }: { href?: string; children?: ReactNode }) {
  const { link } = useHost();
  const [, name, query] = namedLink.exec(href) ?? [];
  const to = name
    ? link(name as keyof Links, Object.fromEntries(new URLSearchParams(query)))
    : href;

  if (to && /^\/(?!\/)/.test(to)) return <Link to={to}>{children}</Link>;
  if (!to || !/^(https?|mailto|tel):/.test(to)) return children;
  return (
    <a href={to} rel="noreferrer">
      {children}
    </a>
  );
}
