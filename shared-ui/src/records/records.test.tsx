import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useState } from 'react';
import { BrowserRouter, MemoryRouter } from 'react-router-dom';
import { ReasonField } from './reason-field';
import { RecordAction } from './record-action';
import { RecordCard } from './record-card';
import { RecordFilters } from './record-filters';
import { RecordList } from './record-list';
import { useListAddress } from './use-list-address';

const pageOf = (items) => ({ total: items.length, page: 1, pageCount: 1, items });
const press = (name) => userEvent.click(screen.getByRole('button', { name }));

function Names({ names, isError = false, refetch, onQuery }) {
  const address = useListAddress({ all: 'All', new: 'New' });
  const [currentData, setData] = useState(names && pageOf(names));
  onQuery?.(address.query);
  return (
    <>
      <RecordFilters address={address} searchLabel="Find a name" />
      <RecordList
        address={address}
        result={{ currentData, isError, refetch }}
        noun="name"
        empty={{ title: 'No names yet' }}
      >
        {(name) => (
          <RecordCard
            key={name}
            title={name}
            actions={<button onClick={() => setData(pageOf([]))}>Clear</button>}
          />
        )}
      </RecordList>
    </>
  );
}

const open = (element, address = '/') =>
  render(<MemoryRouter initialEntries={[address]}>{element}</MemoryRouter>);

test('an address that makes no sense is the first page of the first view', () => {
  let query;
  open(<Names onQuery={(read) => (query = read)} />, '/?show=constructor&page=1e9&search=%00a');

  expect(query).toEqual({ show: 'all', search: 'a', page: 1 });
});

test('another view keeps the search and starts at its first page', async () => {
  open(<Names names={[]} />, '/?search=ama&page=3');

  const view = screen.getByRole('link', { name: 'New' });
  expect(view).toHaveAttribute('href', '/?show=new');
  await userEvent.click(view);
  expect(screen.getByRole('searchbox')).toHaveValue('ama');
  expect(screen.getByRole('heading')).toHaveTextContent('Nothing matches');
});

test('a search stays out of the address, and outlasts a reload', async () => {
  history.replaceState(null, '', '/?search=ama&page=3');
  const load = () => render(<Names />, { wrapper: BrowserRouter });
  const { unmount } = load();
  await userEvent.type(screen.getByRole('searchbox'), '@example.com');
  expect(location.search).toBe('');
  unmount();

  load();
  expect(screen.getByRole('searchbox')).toHaveValue('ama@example.com');
  history.replaceState(null, '', '/');
});

test('a list that failed can be tried again', async () => {
  let tries = 0;
  open(<Names isError refetch={() => tries++} />);
  await press('Try again');

  expect(tries).toBe(1);
});

test('the focus stays in the list when its card goes', async () => {
  open(<Names names={['Ama']} />);
  expect(screen.getByRole('status')).toHaveTextContent('1 name');
  await press('Clear');

  expect(document.body).not.toHaveFocus();
  expect(document.activeElement).toHaveTextContent('No names yet');
});

test('a refused action keeps its dialog and what was typed, and can be sent again', async () => {
  const outcomes = [{ error: { code: 'PT409', message: 'Not now.' } }, {}];
  const [sent, toasts] = [[], []];
  const act = async (fields) => outcomes[sent.push(fields) - 1];
  const toast = { success: (message) => toasts.push(message) };
  render(
    <RecordAction label="Hide" about="Ama" question="Hide?" done="Hidden." {...{ act, toast }}>
      <ReasonField reader="Ama" />
    </RecordAction>,
  );

  await press('Hide: Ama');
  await userEvent.type(screen.getByRole('textbox'), 'Spam');
  await press('Hide');
  expect(await screen.findByRole('alert')).toHaveTextContent('Not now.');
  await press('Hide');

  expect(sent).toEqual([{ reason: 'Spam' }, { reason: 'Spam' }]);
  expect(toasts).toEqual(['Hidden.']);
  expect(screen.queryByRole('dialog')).toBeNull();
});
