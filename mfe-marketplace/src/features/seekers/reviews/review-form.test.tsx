import { renderInHost } from '@efie/contract/testing';
import { cleanup, fireEvent, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { withStore } from '../../../with-store';
import { OwnReview } from './own-review';

const Panel = withStore(OwnReview);
const user = { id: 'a', email: 'a@example.com', name: 'Sample', role: 'user', avatarUrl: null };
const earlier = { id: 1, rating: 2, text: 'Earlier', createdAt: '2026-03-05T10:00:00Z' };

function open({ review = null, ...options } = {}) {
  renderInHost(<Panel listingId={7} review={review} onAdded={() => undefined} />, {
    url: '/properties/7',
    links: { 'account.login@1': '/login' },
    ...options,
  });
}

const text = () => screen.getByRole('textbox', { name: 'Your review' });
const star = (name) => screen.getByRole('radio', { name });
const type = (value) => fireEvent.change(text(), { target: { value } });
const press = (name) => userEvent.click(screen.getByRole('button', { name }));

afterEach(() => localStorage.clear());

test('a visitor is asked to log in, and finds the draft afterwards', async () => {
  open();
  await userEvent.click(star('4 stars'));
  type('Quiet street');
  await press('Submit Review');
  expect(screen.getByRole('alert')).toHaveTextContent('You must be logged in to submit a review');
  await press('Log in');
  expect(new URLSearchParams(location.search).get('from')).toBe('/properties/7#reviews');

  cleanup();
  open({ user });
  expect(star('4 stars')).toBeChecked();
  expect(text()).toHaveValue('Quiet street');
});

test('a rating and text are both needed, and the first that is missing takes the focus', async () => {
  open({ user });
  await press('Submit Review');
  expect(screen.getByRole('radiogroup')).toHaveAccessibleDescription(
    'Please select a rating between 1 and 5 stars',
  );
  expect(star('1 star')).toHaveFocus();

  await userEvent.click(star('5 stars'));
  type(' \n\0');
  await press('Submit Review');
  expect(text()).toHaveAccessibleDescription(/^Review text is required/);
  expect(text()).toHaveFocus();
});

test('a long review is refused whole, and an emoji counts once', async () => {
  open({ user });
  type('x'.repeat(10_000));
  await press('Submit Review');
  expect(text()).toHaveAccessibleDescription(/can have 2,000 characters, and this has 10,000/);
  expect(text()).toHaveValue('x'.repeat(10_000));

  type('🏠'.repeat(2000));
  await waitFor(() => expect(text()).toBeValid());
});

test('a failed submit says so and keeps what was typed', async () => {
  open({ user });
  await userEvent.click(star('3 stars'));
  type('Quiet street');
  await press('Submit Review');

  expect(await screen.findByRole('alert')).toHaveTextContent('The server could not be reached');
  expect(text()).toHaveValue('Quiet street');
  expect(star('3 stars')).toBeChecked();
});

test('editing starts from the review, and Cancel forgets the changes', async () => {
  open({ user, review: earlier });
  await press('Edit review');
  expect(star('2 stars')).toBeChecked();
  type('Second thoughts');
  await press('Cancel');
  await press('Edit review');

  expect(text()).toHaveValue('Earlier');
});

test('the author of a hidden review is told', () => {
  open({ user, review: { ...earlier, isHidden: true } });
  expect(screen.getByRole('status')).toHaveTextContent('An admin has hidden your review');
});
