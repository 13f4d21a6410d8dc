import { renderInHost } from '@efie/contract/testing';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { withStore } from '../../../with-store';
import { HoursForm } from './hours/hours-form';
import { ViewingList } from './viewing-list';
import ViewingsTab from './viewings-tab';

const Hours = withStore(HoursForm);
const mondaysOnly = [
  { weekday: 1, opens_at: '09:00', closes_at: '17:00' },
  ...[2, 3, 4, 5, 6, 7].map((weekday) => ({ weekday, opens_at: null, closes_at: null })),
];
const save = () => userEvent.click(screen.getByRole('button', { name: 'Save hours' }));

test('viewings that cannot load say so', async () => {
  renderInHost(<ViewingsTab />);
  expect(await screen.findByRole('alert')).toHaveTextContent('Failed to load bookings');
});

test('a listing with only past viewings leads to them', () => {
  const found = { bookings: [], counts: { past: 2 } };
  renderInHost(<ViewingList found={found} show="upcoming" />, { url: '/?listing=7' });
  expect(screen.getByRole('heading')).toHaveTextContent('No upcoming viewings');
  expect(screen.getByRole('link')).toHaveAttribute('href', '/?listing=7&show=past');
});

test('a day must fit one viewing, and what was chosen outlasts a failure', async () => {
  renderInHost(<Hours hours={mondaysOnly} />);
  const until = screen.getByLabelText('Monday until');
  await userEvent.selectOptions(until, '9:30 am');
  await save();
  expect(until).toHaveAccessibleDescription('End at least an hour after the start');

  await userEvent.selectOptions(until, '10:00 am');
  await save();
  expect(await screen.findByText('Failed to save viewing hours')).toBeVisible();
  expect(until).toHaveValue('10:00');
});

test('closing every day is warned of', async () => {
  renderInHost(<Hours hours={mondaysOnly} />);
  await userEvent.click(screen.getByRole('checkbox', { name: 'Monday' }));
  expect(screen.getByRole('alert')).toHaveTextContent('nobody can book');
});
