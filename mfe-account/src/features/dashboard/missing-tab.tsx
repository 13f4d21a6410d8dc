import { ButtonLink, EmptyState } from '@efie/shared-ui';
import { SearchX } from 'lucide-react';
import { ownHomePath, type Area } from './areas';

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
