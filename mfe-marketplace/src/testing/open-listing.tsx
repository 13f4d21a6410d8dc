import { renderInHost } from '@efie/contract/testing';
import { screen } from '@testing-library/react';
import ListingPage from '../features/seekers/listing/listing-page';
import type { Listing } from '../shared/listing/types';
import { inlined } from './inlined';
import { sampleListing } from './sample-listing';

export const listingRoute = { url: '/properties/7', path: '/properties/:id' };

/** Shows a listing's page, with each slot filled by a widget that prints its props. */
export async function openListing(changes: Partial<Listing> = {}) {
  renderInHost(<ListingPage />, {
    ...listingRoute,
    firstData: inlined('listing_page', { listing_id: '7' }, sampleListing(changes)),
    widgetsFor: (slot) => [
      {
        app: 'mortgage',
        id: slot,
        slot,
        label: slot,
        module: './widget',
        order: 1,
        reservedHeight: 0,
      },
    ],
    Widget: ({ widget, props }) => <p data-testid={widget.id}>{JSON.stringify(props)}</p>,
  });
  await screen.findByRole('heading', { name: 'Reviews' });
}

export const fact = (label: string) =>
  screen.queryByText(label, { selector: 'dt' })?.nextSibling?.textContent;
