import { renderInHost } from '@efie/contract/testing';
import { screen, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { Link } from 'react-router-dom';
import CalculatorPage from './calculator-page';

const links = { 'marketplace.search@1': '/properties' };
const open = (query = '') => renderInHost(<CalculatorPage />, { url: `/mortgage${query}`, links });
const field = (label) => screen.getByLabelText(new RegExp(`^${label}`));
const fact = (label) => screen.getByText(label).nextElementSibling;

test('it opens empty, without complaint, and the banner leads to the first field', async () => {
  open();
  expect(field('Property value')).toBeValid();
  expect(screen.queryByRole('table')).toBeNull();
  await userEvent.click(screen.getByRole('link', { name: 'Start Free Calculation' }));
  expect(field('Property value')).toHaveFocus();
});

test('the banner’s example is what the calculator gives', async () => {
  open();
  expect(screen.getByText('GH₵7,203.96')).toBeVisible();
  await userEvent.click(screen.getByRole('button', { name: 'Try GH₵350,000' }));
  expect(screen.getByRole('status')).toHaveTextContent('GH₵7,203.96');
});

test('a visitor who comes with a price sees their own payment and no example', () => {
  open('?amount=500000');
  expect(screen.getByRole('status')).toHaveTextContent('GH₵10,291.37');
  expect(screen.queryByText('GH₵7,203.96')).toBeNull();
});

test('the result and the address follow the typing, without adding to the history', async () => {
  open();
  const entries = history.length;
  await userEvent.type(field('Property value'), '350k');
  await userEvent.type(field('Down payment'), '70,000');
  expect(screen.getByRole('status')).toHaveTextContent('GH₵5,763.17');
  expect(location.search).toBe('?amount=350k&downPayment=70%2C000');
  expect(history).toHaveLength(entries);
});

test('a link to other figures replaces the typed ones', async () => {
  renderInHost(
    <>
      <Link to="?amount=500000">Another home</Link>
      <CalculatorPage />
    </>,
  );
  await userEvent.type(field('Property value'), '350k');
  await userEvent.click(screen.getByText('Another home'));
  expect(field('Property value')).toHaveValue('500000');
});

test('tax and insurance add to the payments but not to the interest', () => {
  open('?amount=350000&propertyTax=1200&homeInsurance=600');
  expect(screen.getByRole('status')).toHaveTextContent('GH₵7,353.96');
  expect(fact('Total interest')).toHaveTextContent('GH₵946,712.80');
  expect(fact('Total payment')).toHaveTextContent('GH₵1,323,712.80');
});

test('the table has a row a year and ends owing nothing', () => {
  open('?amount=60000&rate=0&term=5');
  const [, ...rows] = within(screen.getByRole('table')).getAllByRole('row');
  expect(rows.map((row) => row.textContent).slice(3)).toEqual([
    '4GH₵12,000.00GH₵0.00GH₵12,000.00',
    '5GH₵12,000.00GH₵0.00GH₵0.00',
    'TotalGH₵60,000.00GH₵0.00',
  ]);
});

test('a mistake is explained by its field, and no stale result stays', async () => {
  open('?amount=350000');
  await userEvent.type(field('Down payment'), '400k');
  expect(field('Down payment')).toHaveAccessibleDescription('Down payment exceeds property value');
  expect(screen.queryByText('Total payment')).toBeNull();
});

test('a loan beyond the usual range is worked out, with a caution', () => {
  open('?amount=12m');
  expect(fact('Loan amount')).toHaveTextContent('GH₵12,000,000.00');
  expect(screen.getByText(/outside the usual range/)).toBeVisible();
});

test('the budget links search the chosen city for sales and for rentals', async () => {
  open('?amount=350000');
  await userEvent.selectOptions(field('City'), 'Kumasi');
  expect(screen.getAllByRole('link', { name: /up to/ }).map((a) => a.getAttribute('href'))).toEqual(
    [
      '/properties?type=buy&propertyType=home&location=kumasi&maxPrice=350000',
      '/properties?type=rent&propertyType=home&location=kumasi&maxPrice=7203',
    ],
  );
});

test('there are no budget links while the property search is not live', () => {
  renderInHost(<CalculatorPage />, { url: '/mortgage?amount=350000' });
  expect(screen.queryByText(/Within your budget/)).toBeNull();
});

test('a year opens into its twelve months, and closes', async () => {
  open('?amount=60000&rate=0&term=5');
  const year = screen.getByLabelText('Year 2');
  await userEvent.click(year);
  expect(year).toHaveAttribute('aria-expanded', 'true');
  expect(screen.getAllByText(/^Month \d/)).toHaveLength(12);
  expect(screen.getByText('Month 13').closest('tr')).toHaveTextContent(
    'GH₵1,000.00GH₵0.00GH₵47,000.00',
  );
  await userEvent.click(year);
  expect(screen.queryByText('Month 13')).toBeNull();
});

test('the chart draws the balance down as the principal paid goes up', () => {
  open('?amount=60000&rate=0&term=5');
  const chart = screen.getByLabelText(/the balance falls from GH₵60,000 to nothing/);
  const lines = [...chart.querySelectorAll('[viewBox] polyline')].map((line) =>
    line.getAttribute('points').split(' '),
  );
  expect(lines.map((points) => [points[0], points.at(-1)])).toEqual([
    ['0,0', '100,100'],
    ['0,100', '100,0'],
    ['0,100', '100,100'],
  ]);
});

test('Apply Now carries the figures, and the three articles are linked', () => {
  renderInHost(<CalculatorPage />, {
    url: '/mortgage?amount=350k&downPayment=20%25',
    links: {
      'mortgage.application@1': '/mortgage-application',
      'content.article@1': '/blog/:slug',
    },
  });
  expect(screen.getAllByRole('link').map((link) => link.getAttribute('href'))).toEqual([
    '/mortgage-application?amount=350000&downPayment=70000&rate=24&term=15&city=accra',
    '/blog/how-to-improve-credit-score',
    '/blog/understanding-mortgage-rates',
    '/blog/first-time-homebuyer-guide',
  ]);
});

test('a down payment of 20, from a keypad with no % key, is shown to be 20%', async () => {
  renderInHost(<CalculatorPage />, { url: '/mortgage?amount=350k' });
  await userEvent.type(field('Down payment'), '20');
  expect(field('Down payment')).toHaveAccessibleDescription('GH₵70,000, or 20% of the value');
  expect(field('Down payment').parentElement).toHaveTextContent(/^%$/);
});
