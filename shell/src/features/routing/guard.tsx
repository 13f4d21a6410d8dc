import { mayEnter, sameSitePath, useAuth, useHost } from '@efie/contract';
import type { Access } from '@efie/contract/core';
import { ButtonLink, Container, EmptyState, ErrorState } from '@efie/shared-ui';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { ContentShown } from '../remotes/content-shown';
import { PageSkeleton } from '../remotes/page-skeleton';

function Refusal({ text }: { text: string }) {
  return (
    <Container>
      <EmptyState
        icon={Lock}
        headingLevel={1}
        title="You cannot open this page"
        text={text}
        action={<ButtonLink to="/">Return Home</ButtonLink>}
      />
      <ContentShown />
    </Container>
  );
}

/** Spares visitors a page that could do nothing for them. The database guards the data itself. */
export function Guard({ access, children }: { access?: Access; children: ReactNode }) {
  const auth = useAuth();
  const { link, auth: session } = useHost();
  const { pathname, search, hash } = useLocation();

  // A member's page may choose what to show by role, so it waits until that is known.
  const needsRole = access === 'signed-in' && auth.user?.isRoleUnknown;
  if (mayEnter(auth, access) && !needsRole) return children;
  if (auth.status === 'loading') {
    return (
      <>
        <PageSkeleton />
        {/* This page cannot show before the Supabase client has loaded, so that must not wait. */}
        <ContentShown />
      </>
    );
  }
  if (access === 'signed-out') {
    const from = sameSitePath(new URLSearchParams(search).get('from'));
    return <Navigate replace to={from ?? link('account.dashboard@1', {}) ?? '/'} />;
  }
  if (auth.user?.isRoleUnknown) {
    return (
      <Container>
        <ErrorState
          headingLevel={1}
          title="Your account could not be checked"
          onRetry={session.refresh}
        />
        <ContentShown />
      </Container>
    );
  }
  if (auth.status === 'signed-in') {
    const who = access === 'admin' ? "the site's admins" : 'people who list property';
    return <Refusal text={`It is for ${who}, and you are signed in as ${auth.user.email}.`} />;
  }
  const login = link('account.login@1', { from: pathname + search + hash });
  return login ? (
    <Navigate replace to={login} />
  ) : (
    <Refusal text="It needs you to log in, which is unavailable just now." />
  );
}
