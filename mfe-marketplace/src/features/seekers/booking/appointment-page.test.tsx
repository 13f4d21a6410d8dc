import { renderInHost } from '@efie/contract/testing';
import { jest } from '@jest/globals';
import { act, cleanup, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { inlined } from '../../../testing/inlined';
import { sampleListing } from '../../../testing/sample-listing';
import AppointmentPage from './appointment-page';

const tooMany = 'Too many attempts. Please try again later.';
const slots = { '2027-03-02': ['09:00', '10:00'], '2027-03-03': ['14:00'] };
const viewing = { listing: sampleListing(), agent: null, hostName: null, fee: null, slots };
const visitor = userEvent.setup({ delay: null });

function open(offer = viewing, subject = { property: '7' }, options = {}) {
  const firstData = inlined('appointment_page', { property: '', agent: '', ...subject }, offer);
  const url = `/appointment?${new URLSearchParams(subject)}`;
  const links = { 'account.login@1': '/login' };
  return renderInHost(<AppointmentPage />, {
    url,
    path: '/appointment',
    firstData,
    links,
    ...options,
  });
}

const field = (label) => screen.getByLabelText(label);
const submit = () => visitor.click(screen.getByRole('button', { name: /^(Confirm|Try again in)/ }));
const headings = () => screen.getAllByRole('heading').map(({ textContent }) => textContent);

async function fillIn() {
  await visitor.type(field('Name'), 'Ɛfua');
  await visitor.type(field('Email'), 'e@example.com');
  await visitor.type(field('Phone'), '0244123456');
  await visitor.click(screen.getByRole('button', { name: 'Tue 2 Mar' }));
  await visitor.click(field('10:00 am'));
}

beforeEach(() => {
  localStorage.clear();
  const doNotFake = ['setTimeout', 'clearTimeout', 'queueMicrotask', 'nextTick', 'setImmediate'];
  jest.useFakeTimers({ now: Date.parse('2027-03-01T12:00:00Z'), doNotFake });
});

test('a viewing states its fee before the three sections', () => {
  open({ ...viewing, fee: 10_000 });
  expect(headings()).toEqual([
    'Property Viewing Booking',
    'Personal Information',
    'Appointment Details',
    'Additional Details',
  ]);
  expect(document.body.textContent).toMatch(/Viewing feeGH₵100.*Personal Information/);
});

test("an agent's consultation has its own title, and no fee reads as not stated", () => {
  open({ ...viewing, listing: null, agent: { id: 2, name: 'Sample Agent' } }, { agent: '2' });
  expect(headings()[0]).toBe('Schedule Consultation');
  expect(screen.getByText('Consultation fee').nextSibling).toHaveTextContent('Not stated');
});

test.each([
  [null, { property: 'abc' }, 'Property not found'],
  [null, { agent: '9' }, 'Agent not found'],
  [{ ...viewing, slots: null }, { property: '7' }, 'This property is not open for viewings'],
  [{ ...viewing, slots: {} }, { property: '7' }, 'There are no free times at the moment'],
])('%# there is no form where nothing can be booked', (offer, subject, text) => {
  open(offer, subject);
  expect(screen.getByText(text)).toBeVisible();
  expect(screen.queryByLabelText('Name')).toBeNull();
});

test('an empty form names each missing field, and editing one clears only its error', async () => {
  open();
  await submit();
  const errors = () => screen.getAllByText(/ is required$/).map(({ textContent }) => textContent);
  const labels = ['Name', 'Email', 'Phone', 'Date', 'Time'];
  expect(errors()).toEqual(labels.map((label) => `${label} is required`));
  expect(field('Name')).toHaveFocus();

  await visitor.type(field('Email'), 'e');
  expect(errors()).toHaveLength(4);
  expect(field('Email')).not.toHaveAttribute('aria-invalid');
});

test('another day drops a time that it lacks, and the focus goes to its first', async () => {
  open();
  await fillIn();
  await visitor.click(screen.getByRole('button', { name: 'Wed 3 Mar' }));
  await submit();
  expect(screen.getByText('Time is required')).toBeVisible();
  expect(field('2:00 pm')).toHaveFocus();
});

test('a third failure pauses the form for 15 seconds, then counting starts afresh', async () => {
  const { toasts } = open();
  await submit();
  await submit();
  expect(screen.queryByText(tooMany)).toBeNull();
  await submit();
  expect(screen.getByRole('alert')).toHaveTextContent(tooMany);

  await fillIn();
  act(() => jest.advanceTimersByTime(14_000));
  expect(screen.getByRole('button', { name: 'Try again in 1 s' })).toBeVisible();
  await submit();
  expect(toasts).toEqual([]);

  act(() => jest.advanceTimersByTime(1000));
  expect(field('Name')).toHaveValue('Ɛfua');
  await visitor.clear(field('Name'));
  await submit();
  await submit();
  expect(screen.queryByText(tooMany)).toBeNull();
});

test('a visitor is sent to log in, and finds the draft as it was', async () => {
  const { toasts } = open();
  await fillIn();
  await visitor.click(field('By video'));
  await submit();
  expect(toasts).toEqual(['Authentication required']);
  expect(decodeURIComponent(location.search)).toBe('?from=/appointment?property=7');

  cleanup();
  open();
  expect(field('Phone')).toHaveValue('0244123456');
  expect(field('By video')).toBeChecked();
  expect(field('10:00 am')).toBeChecked();
});

test('a lost connection is said so, and keeps what was typed', async () => {
  const user = { id: 'tenant', name: 'Sample Visitor', email: 'visitor@example.com' };
  open(viewing, { property: '7' }, { user });
  expect(field('Name')).toHaveValue(user.name);
  expect(field('Email')).toHaveValue(user.email);
  await visitor.type(field('Phone'), '0244123456');
  await visitor.click(screen.getByRole('button', { name: 'Tue 2 Mar' }));
  await visitor.click(field('9:00 am'));
  await submit();
  expect(await screen.findByRole('alert')).toHaveTextContent('The server could not be reached');
  expect(field('9:00 am')).toBeChecked();
});
