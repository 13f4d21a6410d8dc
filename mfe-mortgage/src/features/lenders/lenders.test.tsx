import { renderInHost } from '@efie/contract/testing';
import { screen, within } from '@testing-library/react';
import { shareOf } from '../../shared/fees';
import CalculatorPage from '../calculator/calculator-page';
import { exampleLender } from '../../testing/example-lender';
// The page loads this on demand. Compiled here, it does not count against a test's wait.
import './lender-comparison';
import { offerOf, rankOffers } from './offer';

// A loan of GH₵350,000, at the very edge of each of the lender's terms.
const inputs = {
  amount: 437_500_00,
  downPayment: 87_500_00,
  rate: 5,
  term: 15,
  propertyTax: 0,
  homeInsurance: 0,
};
const earnings = { income: 18_010_00, debts: 0 };

test('an offer uses the lender’s rate, and its total includes the fee', () => {
  const offer = offerOf(exampleLender, inputs, earnings);
  expect(offer).toMatchObject({
    payment: 7_203_96,
    fee: 3_500_00,
    incomeNeeded: 18_010_00,
    obstacles: [],
  });
  expect(offer.totalCost).toBe(7_203_96 * 180 + 3_500_00);
});

test.each([
  [{ least_deposit_percent: 20.5 }, {}, 'Needs 20.5% down, or GH₵89,687.50'],
  [{ least_loan: 350_000_01 }, {}, 'Lends from GH₵350,000.01'],
  [{ most_loan: 349_999_00 }, {}, 'Lends up to GH₵349,999'],
  [{ most_years: 14 }, {}, 'Lends for up to 14 years'],
  [{}, { debts: 100_00 }, 'Needs an income of GH₵18,260 a month'],
])('%j %j is the obstacle %s', (terms, means, obstacle) => {
  const offer = offerOf({ ...exampleLender, ...terms }, inputs, { ...earnings, ...means });
  expect(offer.obstacles).toEqual([obstacle]);
});

test('lenders that fit come first, and then the cheapest in all', () => {
  const lenders = [{ rate: 10, most_years: 5 }, { rate: 23.9, processing_percent: 5 }, {}].map(
    (terms, id) => ({ ...exampleLender, ...terms, id }),
  );
  expect(rankOffers(lenders, inputs, earnings).map(({ lender }) => lender.id)).toEqual([2, 1, 0]);
});

test('half a pesewa of a fee rounds up, as the database rounds it', () => {
  expect(shareOf(3000, 1.15)).toBe(35);
});

describe('the comparison', () => {
  afterEach(() => localStorage.clear());

  const open = (query, result) =>
    renderInHost(<CalculatorPage />, {
      url: `/mortgage?compare=lenders&amount=437500&downPayment=20%25${query}`,
      links: { 'mortgage.application@1': '/mortgage-application' },
      firstData: result && { function: 'lenders', arguments: undefined, result },
    });

  test('dates each rate, marks samples, and offers to apply where the loan fits', async () => {
    open('&income=20k', [
      { ...exampleLender, id: 8, name: 'Other', most_years: 10 },
      exampleLender,
    ]);
    expect(await screen.findByText('1 of 2 lenders')).toBeVisible();
    const list = screen.getByLabelText('Lenders');
    expect(list.firstChild).toHaveTextContent(/^Invented Bank Sample24% as of 5 Mar 2026/);
    expect(list.lastChild).toHaveTextContent(/Not eligibleLends for up to 10 years$/);
    expect(within(list).getByRole('link')).toHaveAttribute(
      'href',
      '/mortgage-application?amount=437500&downPayment=87500&rate=24&term=15&lender=7',
    );
  });

  test.each([
    [[], 'No lenders are listed yet'],
    [null, 'Failed to load the lenders'],
  ])('given %j says %s', async (result, message) => {
    open('', result);
    expect(await screen.findByText(message)).toBeVisible();
  });
});
