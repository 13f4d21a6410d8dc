import { renderInHost } from '@efie/contract/testing';
import { cleanup, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import CalculatorPage from '../calculator/calculator-page';
import { sampleFees } from '../../testing/sample-fees';

const fees = { function: 'mortgage_fees', arguments: undefined, result: sampleFees };
const open = (query, firstData = fees) =>
  renderInHost(<CalculatorPage />, {
    url: `/mortgage?${query}`,
    links: { 'marketplace.search@1': '/properties' },
    firstData,
  });
const fact = (label) => screen.getByText(label).nextElementSibling;

afterEach(() => localStorage.clear());

test('cash to close is itemised and dated', async () => {
  open('amount=500k&downPayment=100k');
  await userEvent.click(screen.getByText('Cash to close'));
  expect((await screen.findByText('Cash needed')).closest('dl').textContent).toBe(
    'DepositGH₵100,000.00' +
      'Stamp duty, 1% of the priceGH₵5,000.00' +
      'Mortgage deed, 0.5% of the loanGH₵2,000.00' +
      'Processing fee, 1.5% of the loanGH₵6,000.00' +
      'Legal fees, 3% of the priceGH₵15,000.00' +
      'Cash neededGH₵128,000.00',
  );
  expect(screen.getByText(/Legal fees can reach 10%/)).toHaveTextContent('GH₵163,000.00');
  expect(screen.getByText(/Fees as entered on 5 March 2026\./)).toBeVisible();
});

test('without the fees there is a retry, and no price', async () => {
  open('income=20k&savings=128k', null);
  expect(await screen.findByRole('alert')).toHaveTextContent('Failed to load the fees');
  expect(screen.queryByText(/You could afford/)).toBeNull();
});

test('what is affordable links to those homes, and fills in the calculator', async () => {
  open('income=30k&savings=128k');
  expect(screen.getByRole('status')).toHaveTextContent('GH₵500,000 Your savings limit the price');
  expect(screen.getByRole('link', { name: 'See these homes in Accra' })).toHaveAttribute(
    'href',
    '/properties?type=buy&propertyType=home&location=accra&maxPrice=500000',
  );
  const repayment = fact('Repayment a month').textContent;
  await userEvent.click(screen.getByText('Use this price above'));
  expect(screen.getByText(/^Monthly payment/)).toHaveTextContent(repayment);
});

test.each([
  ['savings=1m', 'Enter your income to see a price.'],
  ['income=5k&savings=1m', /Your income limits the loan/],
  ['income=5k&debts=2k', /no room for a mortgage payment/],
  ['income=5k', /carry a loan of GH₵97,169, but a home of GH₵50,000 needs more savings/],
  ['income=5k&rate=x', 'Correct the marked field to see a price.'],
])('%s is answered with %s', (query, answer) => {
  open(query);
  expect(screen.getByText(answer)).toBeVisible();
});

test.each([
  ['income=-5', 'Monthly income', 'Monthly income cannot be negative'],
  ['savings=9999bn', 'Savings', 'Savings cannot be more than GH₵1,000,000,000'],
  ['extraYearly=lots', 'Extra once a year', 'Enter an amount in cedis, like 350,000 or 350k'],
])('%s gets a message by its field', (query, label, message) => {
  open(`amount=350k&${query}`);
  expect(screen.getByLabelText(label)).toHaveAccessibleDescription(message);
  expect(document.body).not.toHaveTextContent('NaN');
});

test('what if follows the typing', async () => {
  open('amount=60k&rate=0&term=5');
  await userEvent.click(screen.getByText('What if'));
  await userEvent.type(await screen.findByLabelText('Extra each month'), '1k');
  expect(fact('Paid off in')).toHaveTextContent('2 years 6 months');
  expect(location.search).toBe('?amount=60k&rate=0&term=5');
  expect(screen.getByText('5%').closest('tr')).toHaveTextContent('GH₵1,132.27 GH₵132.27 more');
});

test('personal figures stay out of the address, and outlast a reload', async () => {
  open('amount=350k');
  await userEvent.click(screen.getByText('What can I afford?'));
  for (const label of ['Monthly income', 'Monthly debts', 'Savings']) {
    await userEvent.type(await screen.findByLabelText(label), '9k');
  }
  expect(location.search).toBe('?amount=350k');
  cleanup();

  open('amount=350k');
  expect(screen.getByLabelText('Monthly debts')).toHaveValue('9k');
});

test('a link that carries personal figures gives them up', () => {
  open('amount=350k&income=30k&debts=1k&savings=128k&extraMonthly=5&extraYearly=6');
  expect(location.search).toBe('?amount=350k');
  cleanup();

  open('amount=350k');
  expect(screen.getByLabelText('Savings')).toHaveValue('128k');
});
