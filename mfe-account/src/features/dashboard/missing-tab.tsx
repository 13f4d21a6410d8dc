import { useHost } from '@efie/contract';
import { ButtonLink, EmptyState } from '@efie/shared-ui';
import { KeyRound, SearchX } from 'lucide-react';
import { areas, ownHomePath, type Area } from './areas';

/** For an address that names no tab of this user's, or an area that no live app has a tab in. */
export function MissingTab({ area, named }: { area: Area; named: boolean }) {
  return named ? (
    <EmptyState
      icon={SearchX}
      title="Page Not Found"
      text="This page does not exist, is switched off just now, or is not for your account."
      action={<ButtonLink to={area.path}>Back to {area.name}</ButtonLink>}
    />
  ) : (
    <EmptyState
      title="Nothing to manage"
      text="No part of the site has pages here at the moment."
      action={<ButtonLink to={ownHomePath}>Go to My Dashboard</ButtonLink>}
    />
  );
}

export function ListersOnly({ label }: { label: string }) {
  const title = `${label} is for listers`;
  if (useHost().config.listsByInvitation)
    return (
      <EmptyState icon={KeyRound} title={title} text="Listing on this site is by invitation." />
    );
  return (
    <EmptyState
      icon={KeyRound}
      title={title}
      text="If you are a landlord, an owner or an agent, you can become a lister in your profile. Basic listings are free."
      action={<ButtonLink to={`${areas.dashboard.path}/profile`}>Open your profile</ButtonLink>}
    />
  );
}
