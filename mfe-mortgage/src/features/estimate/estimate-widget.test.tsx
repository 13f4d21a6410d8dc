import { renderInHost } from '@efie/contract/testing';
import { cleanup, screen } from '@testing-library/react';
import CalculatorPage from '../calculator/calculator-page';
import EstimateWidget from './estimate-widget';

function show(price, city = 'Cape Coast') {
  renderInHost(<EstimateWidget listingId={1} price={price} city={city} />, {
    links: { 'mortgage.calculator@1': '/mortgage' },
  });
  return screen.getByRole('link', { name: 'Open the calculator' }).getAttribute('href');
}

test('the estimate states its assumptions', () => {
  expect(show(437_500_00, null)).toBe('/mortgage?amount=437500&downPayment=87500');
  expect(screen.getByRole('region', { name: 'Mortgage estimate' })).toHaveTextContent(
    /GH₵7,203\.96 a month.*20% down \(GH₵87\.5k\), at 24% over 15 years/,
  );
});

test.each([50_000_00, 1_234_567_89, 776_000_000_00])(
  'for %d pesewas the calculator opens on the same figure and city',
  (price) => {
    const url = show(price);
    const figure = screen.getByText(/^GH₵[\d,.]+$/).textContent;
    cleanup();
    renderInHost(<CalculatorPage />, { url });
    expect(screen.getByText(/Monthly payment/)).toHaveTextContent(figure);
    expect(screen.getByLabelText('City')).toHaveDisplayValue('Cape Coast');
  },
);

test.each([49_999_99, 1_000_000_000_01])('%d pesewas is out of range, and it says so', (price) => {
  expect(show(price, 'Accra')).toBe('/mortgage?city=Accra');
  expect(screen.getByText(/no estimate for this price/)).toBeVisible();
});
