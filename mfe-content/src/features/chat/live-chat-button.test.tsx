import { renderInHost, testConfig } from '@efie/contract/testing';
import { jest } from '@jest/globals';
import { act, cleanup, fireEvent, screen } from '@testing-library/react';
import { LiveChatButton } from './live-chat-button';

const chat = { script: 'http://localhost/widget.js', origins: [] };
const config = { ...testConfig, chat };
const show = () => renderInHost(<LiveChatButton fallback="/contact" />, { url: '/faq', config });
const press = () => fireEvent.click(screen.getByRole('button', { name: 'Live Chat' }));
const wait = (milliseconds) => act(() => jest.advanceTimersByTimeAsync(milliseconds));

beforeEach(() => jest.useFakeTimers());
afterEach(() => {
  jest.useRealTimers();
  jest.restoreAllMocks();
  document.scripts[0]?.remove();
  delete window.Tawk_API;
  delete window.tidioChatApi;
});

test.each([
  ['the page has loaded', () => fireEvent.load(window)],
  ['ten seconds have passed', () => wait(1)],
])('the script waits until %s', async (_moment, reach) => {
  jest.spyOn(document, 'readyState', 'get').mockReturnValue('interactive');
  show();
  await wait(9999);
  expect(document.scripts).toHaveLength(0);
  await reach();
  expect([...document.scripts].map(({ src }) => src)).toEqual([chat.script]);
});

test.each([
  ['Tawk_API', 'maximize'],
  ['tidioChatApi', 'open'],
])('%s is opened as soon as it is ready', async (name, method) => {
  show();
  press();
  window[name] = { [method]: jest.fn() };
  await wait(10_000);
  expect(window[name][method]).toHaveBeenCalledTimes(1);
  expect(location.pathname).toBe('/faq');
});

test('a widget that never arrives gives way to the contact page after ten seconds', async () => {
  show();
  press();
  await wait(9999);
  expect(location.pathname).toBe('/faq');
  await wait(1);
  expect(location.pathname).toBe('/contact');
});

test.each([
  ['fails to load', () => fireEvent.error(document.scripts[0])],
  ['throws', () => (window.Tawk_API = { maximize: () => JSON.parse('') })],
])('a widget that %s gives way at once', async (_fault, cause) => {
  show();
  press();
  cause();
  await wait(200);
  expect(location.pathname).toBe('/contact');
});

test('a visitor who has moved on is left where they are', async () => {
  show();
  press();
  cleanup();
  await wait(10_000);
  expect(location.pathname).toBe('/faq');
});
