import { renderInHost } from '@efie/contract/testing';
import { screen } from '@testing-library/react';
import { sampleListing } from '../../testing/sample-listing';
import { ListingCard } from './listing-card';

function card(changes = {}) {
  renderInHost(<ListingCard listing={sampleListing(changes)} />);
  return screen.getByRole('article');
}

test('a card gives price, rooms, size and place, with one link named by its title', () => {
  expect(card()).toHaveTextContent(/GH₵1,200,000 Negotiable.*3 beds 1 bath 1,800 sqft.*East Legon/);
  expect(screen.getByRole('link')).toHaveAccessibleName('Sample house');
  expect(screen.getByRole('link')).toHaveAttribute('href', '/properties/7');
});

test('a rent says what it pays for', () => {
  expect(card({ price: 250_000, pricePeriod: 'month' })).toHaveTextContent('GH₵2,500 a month');
});

test('land shows its plot and no rooms', () => {
  const land = card({ category: 'Land', plot: { width: 70, length: 100 } });
  expect(land).toHaveTextContent('70 × 100 ft');
  expect(land).not.toHaveTextContent(/bed|bath/);
});

test('what a listing leaves out has a default', () => {
  const bare = card({ title: ' ', location: null, price: null, bedrooms: null, bathrooms: null });
  expect(bare).toHaveTextContent(
    /Untitled Property.*Price on request.*0 beds 0 baths.*Location not specified/,
  );
  expect(bare).not.toHaveTextContent('Negotiable');
});

test('a sample, and a property under offer, are marked', () => {
  card({ isSample: true, status: 'Under Offer' });
  expect(screen.getByText('Sample')).toBeVisible();
  expect(screen.getByText('Under Offer')).toBeVisible();
});
