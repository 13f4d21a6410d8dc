import { renderInHost } from '@efie/contract/testing';
import { screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { sampleListing } from '../../../testing/sample-listing';
import { withStore } from '../../../with-store';
import { ListingCard } from './listing-card';

const Card = withStore(ListingCard);

function card(changes = {}) {
  renderInHost(<Card listing={sampleListing(changes)} />);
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
  expect(bare).toHaveTextContent(/Untitled Property.*Price on request.*Location not specified/);
  expect(bare).not.toHaveTextContent(/Negotiable|bed|bath/);
});

test('a sample, and a property under offer, are marked', () => {
  card({ isSample: true, status: 'Under Offer' });
  expect(screen.getByText('Sample')).toBeVisible();
  expect(screen.getByText('Under Offer')).toBeVisible();
});

test.each([true, false])('the mark of a verified agent shows: %s', (hasVerifiedAgent) => {
  expect(card({ hasVerifiedAgent }).textContent.includes('Verified agent')).toBe(hasVerifiedAgent);
});

describe('the cash to move in', () => {
  const stated = { advanceMonths: 6, advance: 600_000, deposit: 0, commission: 0, viewingFee: 0 };
  const rental = (terms, cashToMoveIn: number | null = 600_000) =>
    card({ listingType: 'For Rent', cashToMoveIn, terms: { ...stated, ...terms } });
  const fact = (label) => screen.getByText(label, { selector: 'dt' }).nextSibling.textContent;

  test('is not on a sale', () => {
    expect(card()).not.toHaveTextContent(/move in/);
  });

  test.each([
    [{}, 'Cash to move in: GH₵6,000'],
    [{ advanceMonths: 7 }, 'Cash to move in: GH₵6,000 Advance over 6 months'],
    [{ deposit: null }, 'Cash to move in: At least GH₵6,000'],
    [{ leaseTermMonths: 1 }, 'Cash to move in: GH₵6,000 Advance over 1 month'],
  ])('with %j reads "%s"', (terms, name) => {
    rental(terms);
    expect(screen.getByRole('button', { name })).toBeVisible();
  });

  test('has no total without the advance', () => {
    rental({ advanceMonths: null, advance: null }, null);
    expect(screen.getByRole('button', { name: 'Cash to move in: not stated' })).toBeVisible();
  });

  test('is itemised on request, where an unstated fee is not zero', async () => {
    rental({ advanceMonths: 24, deposit: null });
    await userEvent.click(screen.getByRole('button', { name: /Cash to move in/ }));
    expect(await screen.findByText(/Rent Act/)).toBeVisible();
    expect(['Advance (2 years)', 'Deposit', 'Commission', 'Total'].map(fact)).toEqual([
      'GH₵6,000',
      'Not stated',
      'GH₵0',
      'At least GH₵6,000',
    ]);
  });
});
