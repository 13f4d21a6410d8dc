import { renderInHost } from '@efie/contract/testing';
import { cleanup, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { sampleListing } from '../../../testing/sample-listing';
import { withStore } from '../../../with-store';
import { ListingActions } from './listing-actions';
import { ShownListContext } from './use-shortlist-change';

const Actions = withStore(ListingActions);
const user = { id: 'someone' };
const button = (name) => screen.getByRole('button', { name });

function open(options = {}) {
  cleanup();
  return renderInHost(<Actions listing={sampleListing()} />, {
    url: '/properties?type=rent',
    links: { 'account.login@1': '/login' },
    ...options,
  });
}

beforeEach(() => localStorage.clear());

describe.each([
  ['Favorite', 'Favorite update failed'],
  ['Save', 'Save operation failed'],
])('%s', (name, failure) => {
  test('stays off, and says so, when the change fails', async () => {
    const { toasts } = open({ user });
    await userEvent.click(button(name));
    await waitFor(() => expect(toasts).toEqual([failure]));
    expect(button(name)).toHaveAttribute('aria-pressed', 'false');
  });

  test('is busy until the server answers', async () => {
    open({ user, supabase: () => new Promise(() => undefined) });
    await userEvent.click(button(name));
    await waitFor(() => expect(button(name)).toHaveAttribute('aria-busy', 'true'));
  });

  test('sends a visitor to log in, and is tried once on their return', async () => {
    open();
    await userEvent.click(button(name));
    expect(location.pathname + location.search).toBe('/login?from=%2Fproperties%3Ftype%3Drent');

    const { toasts } = open({ user });
    await waitFor(() => expect(toasts).toEqual([failure]));
    expect(button(name)).toHaveFocus();
    expect(localStorage).toHaveLength(0);
  });
});

test('a visitor who comes back without logging in has changed their mind', async () => {
  open();
  await userEvent.click(button('Favorite'));
  expect(localStorage).toHaveLength(1);
  open();
  expect(localStorage).toHaveLength(0);
});

test('on the favourites page a card is a favourite before the ids have been read', () => {
  renderInHost(
    <ShownListContext value={{ list: 'favorites' }}>
      <Actions listing={sampleListing()} />
    </ShownListContext>,
    { user, supabase: () => new Promise(() => undefined) },
  );
  expect(button('Favorite')).toHaveAttribute('aria-pressed', 'true');
  expect(button('Save')).toHaveAttribute('aria-pressed', 'false');
});
