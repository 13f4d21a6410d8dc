import { renderInHost } from '@efie/contract/testing';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { inlined } from '../../../testing/inlined';
import { sampleListing } from '../../../testing/sample-listing';
import HomePage from './home-page';

const content = {
  featured: [sampleListing()],
  latest: [],
  counts: { listings: 1234, verifiedAgents: 0 },
  cities: [{ name: 'Cape Coast', slug: 'cape-coast', count: 1, imageUrl: null }],
  neighbourhoods: [],
  serviceClaims: [
    { name: '24/7 security', slug: 'security', count: 12 },
    { name: 'Fast internet', slug: 'fast-internet', count: 0 },
  ],
  hasSamples: true,
};

const open = (changes = {}, links = {}) =>
  renderInHost(<HomePage />, {
    firstData: inlined('home_page', {}, { ...content, ...changes }),
    links,
  });
const link = (name) => screen.queryByRole('link', { name });

test('searching opens the results for the trimmed text, and blank text goes nowhere', async () => {
  open();
  await userEvent.type(screen.getByRole('combobox'), '  {Enter}');
  expect(location.pathname).toBe('/');

  await userEvent.type(screen.getByRole('combobox'), 'Osu & Labone {Enter}');
  expect(location.pathname + location.search).toBe('/properties?search=Osu+%26+Labone');
});

test('the hero leads to sales, rentals and the calculator', () => {
  open({}, { 'mortgage.calculator@1': '/mortgage' });
  expect(link('Buy')).toHaveAttribute('href', '/properties?type=buy');
  expect(link('Rent')).toHaveAttribute('href', '/properties?type=rent');
  expect(link('Mortgage Calculator')).toHaveAttribute('href', '/mortgage');
});

test('the featured listings lead to all the others', () => {
  open();
  expect(link('View All Properties')).toHaveAttribute('href', '/properties');
});

test('when nothing is featured, the latest listings are not called featured', () => {
  open({ featured: [], latest: [sampleListing()] });
  expect(screen.queryByText('Featured Properties')).toBeNull();
  expect(screen.getByRole('region', { name: 'Latest listings' })).toBeVisible();
});

test('the calculator is left out while it is not live', () => {
  open();
  expect(link('Mortgage Calculator')).toBeNull();
});

test('figures are live counts, and only what listings bear out is claimed', () => {
  open();
  expect(screen.getByText('1,234')).toBeVisible();
  expect(screen.getByText('These counts include sample content.')).toBeVisible();
  expect(link(/24\/7 security/)).toHaveAttribute('href', '/properties?amenities=security');
  expect(link(/Fast internet/)).toBeNull();
  expect(screen.queryByText('Verified agents')).toBeNull();
});

test('a site with no listings says so', () => {
  open({ featured: [], counts: { listings: 0 } });
  expect(screen.getByText('No properties are listed yet')).toBeVisible();
});

test('when the listings cannot be loaded, the search stays and a retry is offered', async () => {
  renderInHost(<HomePage />);
  expect(await screen.findByRole('alert')).toHaveTextContent('Error loading properties: ');
  expect(screen.getByRole('button', { name: 'Try again' })).toBeVisible();
  expect(screen.getByRole('combobox')).toBeVisible();
});
