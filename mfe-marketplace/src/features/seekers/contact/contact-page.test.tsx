import { renderInHost } from '@efie/contract/testing';
import { act, cleanup, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { inlined } from '../../../testing/inlined';
import { sampleListing } from '../../../testing/sample-listing';
import ContactPage from './contact-page';

const agent = { id: 3, name: 'Sample Agent', title: 'Broker', imageUrl: null };
const listing = sampleListing();
const user = { id: 'a', name: 'Sample Seeker', email: 'seeker@example.com', role: 'user' };

function open(query = {}, topic = {}, options = {}) {
  const values = { property: '', agent: '', ...query };
  const firstData = inlined('contact_page', values, { listing: null, agent: null, ...topic });
  const url = `/contact?${new URLSearchParams(query)}`;
  return renderInHost(<ContactPage />, { url, firstData, ...options });
}

const openListing = (options) => open({ property: '7' }, { listing, agent }, options);
const field = (name) => screen.getByRole('textbox', { name });
const heading = () => screen.getByRole('heading', { level: 1 }).textContent;
const send = () => userEvent.click(screen.getByRole('button', { name: 'Send Message' }));

afterEach(() => localStorage.clear());

test.each([
  ['Contact Support', {}, {}, '', /^$/],
  ['Contact Sample Agent', { agent: '3' }, { agent }, 'Inquiry for Sample Agent', /^Hello Sample/],
  [
    'Contact Property Agent',
    { property: '7' },
    { listing },
    'Inquiry about Sample house',
    /“Sample h/,
  ],
])('%s starts with fitting words', (title, query, topic, subject, message) => {
  open(query, topic);
  expect([heading(), document.title]).toEqual([title, title]);
  expect(field('Subject')).toHaveValue(subject);
  expect(field('Message').value).toMatch(message);
  expect(screen.getByText(/typically come within 24 hours/)).toBeVisible();
});

test.each([
  [{ property: 'abc' }, 'Property not found'],
  [{ agent: '999' }, 'Agent not found'],
])('a link to %j says that the message goes to support', (query, notice) => {
  open(query);
  expect(heading()).toBe('Contact Support');
  expect(screen.getByRole('alert')).toHaveTextContent(new RegExp(`${notice}.*goes to Support`));
});

test('a failed lookup offers a retry, and no form for the wrong recipient', async () => {
  open({ property: '7' }, {}, { firstData: null });
  expect(await screen.findByRole('button', { name: 'Try again' })).toBeVisible();
  expect(heading()).toBe('Failed to retrieve property agent');
  expect(screen.queryByRole('textbox')).toBeNull();
});

const emailHint = 'We write here, or to your account’s address if you are logged in.';

test('an empty form names every fault, and focuses the first', async () => {
  open();
  await send();
  for (const name of ['Name', 'Subject', 'Message']) {
    expect(field(name)).toHaveAccessibleDescription(`${name} is required`);
  }
  expect(field('Email')).toHaveAccessibleDescription(`Email is required ${emailHint}`);
  expect(field('Name')).toHaveFocus();
});

test('a user who becomes known fills only the empty fields', async () => {
  const { setAuth } = open();
  await userEvent.type(field('Name'), 'Ɛsi');
  act(() => setAuth({ status: 'signed-in', user }));
  expect([field('Name').value, field('Email').value]).toEqual(['Ɛsi', user.email]);
});

test("a member who types another address is told that replies go to their account's", async () => {
  const supabase = () =>
    Promise.resolve({
      rpc: () => ({ abortSignal: () => Promise.resolve({ data: null, error: null }) }),
    });
  openListing({ user, supabase });
  await userEvent.type(field('Email'), '.gh');
  expect(field('Email')).toHaveAccessibleDescription(emailHint);
  await send();
  await waitFor(() => expect(location.pathname).toBe('/confirmation'), { timeout: 30_000 });
  expect(history.state.usr.replyTo).toBe('seeker@example.com and your Messages');
});

test('nothing can be changed while it is sent', async () => {
  openListing({ user, supabase: () => new Promise(() => undefined) });
  await send();
  expect(await screen.findByRole('button', { name: 'Sending…' })).toHaveAttribute('aria-busy');
  screen.getAllByRole('textbox').forEach((each) => expect(each).toBeDisabled());
});

test('a failure keeps what was typed, through a reload, for that listing only', async () => {
  openListing({ user });
  await userEvent.type(field('Subject'), '!');
  await send();
  const alert = await screen.findByRole('alert');
  expect(alert).toHaveTextContent('Failed to send message. Please try again.');
  expect(alert).toHaveFocus();
  expect(field('Subject')).toBeEnabled();

  cleanup();
  openListing();
  expect(field('Subject')).toHaveValue('Inquiry about Sample house!');
  cleanup();
  open();
  expect(field('Subject')).toHaveValue('');
});
