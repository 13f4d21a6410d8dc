import type { Role } from '@efie/contract';
import { renderInHost } from '@efie/contract/testing';
import { cleanup, screen, waitFor, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { withStore } from '../../with-store';
import { BellLink } from '../notifications/bell-link';
import NotificationsTab from '../notifications/notifications-tab';
import { AnnouncementRow } from './announcements/announcement-row';
import AnnouncementsTab from './announcements/announcements-tab';
import { ConversationCard } from './conversation/conversation-card';
import MessagesTab from './messages-tab';
import SupportTab from './support-tab';
import type { Conversation } from './types';
import { writingSchema } from './writing/writing-rules';

const userWith = (role: Role, id = 'ama') => ({
  id,
  role,
  name: 'Ama',
  email: 'ama@example.com',
  avatarUrl: null,
});
const sentAt = '2026-03-05T14:30:00Z';
const conversation: Conversation = {
  id: 7,
  box: 'received',
  subject: 'Viewing',
  otherName: 'Kofi',
  listing: null,
  preview: '',
  lastMessageAt: sentAt,
  isAwaitingReply: true,
  isNew: false,
  isSample: false,
  senderEmail: 'kofi@example.com',
  isFromVisitor: false,
  state: 'open',
  messageCount: 1,
  messages: [{ replyId: null, author: 'Kofi', isOwnSide: false, isNew: true, text: 'Hi', sentAt }],
};

const Card = withStore(ConversationCard);
const open = (changes: Partial<Conversation> = {}, user = userWith('landlord')) =>
  renderInHost(<Card conversation={{ ...conversation, ...changes }} />, { user });
const press = (name: string) => userEvent.click(screen.getByRole('button', { name }));
const replyField = () => screen.getByLabelText('Your reply');

beforeAll(() => {
  Element.prototype.scrollIntoView = () => undefined;
});
beforeEach(() => localStorage.clear());

test.each([
  ['user', '', ['My Inquiries', 'Announcements'], 'My Inquiries'],
  [
    'user',
    '?box=nonsense&page=-1&conversation=1e99',
    ['My Inquiries', 'Announcements'],
    'My Inquiries',
  ],
  ['user', '?box=received', ['My Inquiries', 'Received', 'Announcements'], 'Received'],
  ['landlord', '', ['Received', 'My Inquiries', 'Announcements'], 'Received'],
] as const)('a %s at "%s" has the boxes %j, and is in %s', async (role, query, boxes, current) => {
  renderInHost(<MessagesTab />, { user: userWith(role), url: `/${query}` });
  await screen.findByRole('alert');
  const menu = within(screen.getByRole('navigation'));
  expect(menu.getAllByRole('link').map((link) => link.textContent.trim())).toEqual(boxes);
  expect(menu.getByRole('link', { current: true })).toHaveTextContent(current);
});

test.each([
  [MessagesTab, '/', 'Failed to load messages'],
  [MessagesTab, '/?conversation=7', 'Failed to load messages'],
  [SupportTab, '/', 'Failed to load messages'],
  [AnnouncementsTab, '/', 'Failed to load messages'],
  [NotificationsTab, '/', 'Failed to load notifications'],
])('tab %# shows that it is loading, then its failure with a retry', async (Tab, url, failure) => {
  renderInHost(<Tab />, { user: userWith('admin'), url });
  expect(screen.getByRole('status')).toHaveTextContent('Loading');
  expect(await screen.findByRole('alert')).toHaveTextContent(failure);
  expect(screen.getByRole('button', { name: 'Try again' })).toBeVisible();
});

test('a message to the admin cannot be empty', async () => {
  renderInHost(<MessagesTab />, { user: userWith('user') });
  await press('Message the admin');
  await userEvent.type(screen.getByLabelText('Message'), '  ');
  await press('Send Message');
  expect(screen.getByLabelText('Message')).toHaveAccessibleDescription(/Message cannot be empty/);
  expect(screen.getByLabelText('Message')).toHaveFocus();
});

test('lengths are counted as the database counts them', () => {
  const faults = (heading: string, message: string) =>
    writingSchema({ label: 'Title' })
      .safeParse({ heading, message })
      .error?.issues.map((issue) => issue.message);
  expect(faults('t'.repeat(200), '🏠'.repeat(5000))).toBeUndefined();
  expect(faults('\0', 'Words')).toEqual(['Title cannot be empty']);
  expect(faults('t'.repeat(201), 'm'.repeat(5001))).toEqual([
    'Title must be at most 200 characters',
    'Message must be at most 5,000 characters',
  ]);
});

test('a reply that fails says so, and is kept for its writer and nobody else', async () => {
  open();
  await userEvent.type(replyField(), 'Come at two');
  await press('Send Reply');
  expect(await screen.findByRole('alert')).toHaveTextContent('Failed to send message');
  expect(replyField()).toHaveValue('Come at two');

  cleanup();
  open();
  expect(replyField()).toHaveValue('Come at two');
  cleanup();
  open({}, userWith('user', 'kofi'));
  expect(replyField()).toHaveValue('');
});

test('a reply to a visitor is said to go by email', () => {
  open({ isFromVisitor: true });
  expect(replyField()).toHaveAccessibleDescription(/by email to kofi@example.com/);
});

test.each([
  ['closed', 'This conversation is closed'],
  ['suspended', 'Your account is suspended'],
] as const)('a %s conversation can be read but not answered', (state, reason) => {
  open({ state });
  expect(screen.getByRole('log')).toHaveTextContent('Kofi 5 Mar 2026, 2:30 pm NewHi');
  expect(screen.getByRole('status')).toHaveTextContent(reason);
  expect(screen.queryByRole('textbox')).toBeNull();
});

test('a conversation that cannot be marked as read says so', async () => {
  const { toasts } = open({ isNew: true });
  await waitFor(() => expect(toasts).toEqual(['Failed to update message status']));
});

test('an announcement that cannot be marked as read says so, and still opens', async () => {
  const Row = withStore(AnnouncementRow);
  const news = { id: 1, title: 'News', message: 'Akwaaba', publishedAt: sentAt };
  const { toasts } = renderInHost(<Row announcement={{ ...news, isNew: true, isSample: false }} />);
  await press('News');
  await waitFor(() => expect(toasts).toEqual(['Failed to update message status']));
  expect(screen.getByRole('button', { expanded: true })).toBeVisible();
});

test.each([
  [0, 'Notifications', ''],
  [99, 'Notifications, 99 unread', '99'],
  [100, 'Notifications, 100 unread', '99+'],
])('with %i unread the bell is named "%s"', (unread, name, shown) => {
  renderInHost(<BellLink unread={unread} />);
  expect(screen.getByRole('link', { name }).textContent).toBe(shown);
});
