import { Button, ButtonLink, EmptyState } from '@efie/shared-ui';
import { CalendarCheck, HousePlus, SearchX } from 'lucide-react';
import { addListingPath } from '../../../shared/paths';
import type { OwnSearchControls } from './use-own-search';

export function NoListings({ controls: { search, show, clear } }: { controls: OwnSearchControls }) {
  if (!search && show === 'all') {
    return (
      <EmptyState
        icon={HousePlus}
        headingLevel={3}
        title="You have no listings yet"
        text="Add one, or import your whole portfolio from a spreadsheet."
        action={<ButtonLink to={addListingPath}>Add your first property</ButtonLink>}
      />
    );
  }

  const isUpToDate = !search && show === 'unconfirmed';
  return (
    <EmptyState
      icon={isUpToDate ? CalendarCheck : SearchX}
      headingLevel={3}
      title={isUpToDate ? 'Nothing to confirm' : 'No listings match'}
      text={
        isUpToDate
          ? 'We will remind you when a listing has gone 30 days unconfirmed.'
          : 'Try other words or another status.'
      }
      action={
        <Button variant="secondary" onClick={clear}>
          Show all listings
        </Button>
      }
    />
  );
}
