import { renderInHost } from '@efie/contract/testing';
import { screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import FaqPage from './faq-page';

const firstData = {
  app: 'content',
  function: 'faq_page',
  arguments: {},
  result: { found: true, data: null },
};
const open = (query = '', links = {}) =>
  renderInHost(<FaqPage />, { url: `/faq${query}`, links, firstData });
const hrefOf = (name) => screen.getByRole('link', { name }).getAttribute('href');
const shownCategories = () =>
  screen
    .queryAllByRole('heading', { name: /^(Buying|Selling|Listing|General)$/ })
    .map((heading) => heading.textContent);

test('the questions come in four categories, with their answers closed', () => {
  open();
  expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent('Knowledge Compendium');
  expect(shownCategories()).toEqual(['Buying', 'Selling', 'Listing', 'General']);
  expect(screen.getByText(/Act 220/)).not.toBeVisible();
});

test('a search opens the answers that match, and is kept in the address', async () => {
  open();
  await userEvent.type(screen.getByRole('searchbox'), 'act 220');
  expect(screen.getByText(/Act 220/)).toBeVisible();
  expect(screen.getByRole('status')).toHaveTextContent('1 question');
  expect(location.search).toBe('?search=act+220');
});

test('choosing a category shows it alone', async () => {
  open();
  await userEvent.click(screen.getByRole('radio', { name: 'Selling' }));
  expect(shownCategories()).toEqual(['Selling']);
  expect(location.search).toBe('?category=Selling');
});

test('a search without a match says so and offers every question', async () => {
  open('?search=snow&category=Buying');
  expect(screen.getByText('No matching questions found.')).toBeVisible();
  await userEvent.click(screen.getByRole('button', { name: 'Show all questions' }));
  expect(shownCategories()).toHaveLength(4);
  expect(location.search).toBe('');
});

test('an answer links only to pages that are live', () => {
  open('', { 'mortgage.calculator@1': '/mortgage' });
  expect(screen.getByText('Work out a monthly payment')).toHaveAttribute('href', '/mortgage');
  expect(screen.queryByText('See homes for sale')).toBeNull();
});

test.each([
  ['apply mortgage', /does not send it to a lender/],
  ['reservation', /is not a contract/],
])('a search for "%s" says what the site does not do', (search, caveat) => {
  open(`?search=${search}`);
  expect(screen.getByText(caveat)).toBeVisible();
});

test('Live Chat and Email Us lead to the contact page', () => {
  open('', { 'marketplace.contact@1': '/contact' });
  expect([hrefOf('Live Chat'), hrefOf('Email Us')]).toEqual(['/contact', '/contact']);
});

test('without a contact page, the phone and the e-mail address are offered', () => {
  open();
  expect(hrefOf('Call 030 000 0000')).toBe('tel:+233300000000');
  expect(hrefOf('hello@example.com')).toBe('mailto:hello@example.com');
  expect(screen.queryByText('Live Chat')).toBeNull();
});
