import { useHost, type Host, type Links } from '@efie/contract';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';

const namedLink = /^([a-z]+\.[a-z-]+@\d+)(?:\?(.*))?$/;

/** Another team's page is written by its link name, and has no address while it is not live. */
export function addressOf(href: string, link: Host['link']) {
  const [, name, query] = namedLink.exec(href) ?? [];
  const to = name
    ? link(name as keyof Links, Object.fromEntries(new URLSearchParams(query)))
    : href;
  return to && /^(\/(?![/\\])|(https?|mailto|tel):)/.test(to) ? to : undefined;
}

export function MarkdownLink({ href = '', children }: { href?: string; children?: ReactNode }) {
  const to = addressOf(href, useHost().link);
  if (!to) return children;
  if (to.startsWith('/')) return <Link to={to}>{children}</Link>;
  return (
    <a href={to} rel="noreferrer">
      {children}
    </a>
  );
}
