import { jest } from '@jest/globals';
import { act, fireEvent, render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { StrictMode, useState } from 'react';
import { Dialog } from './dialog';

function Filters() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button onClick={() => setOpen(true)}>Open</button>
      <Dialog
        open={open}
        onClose={() => setOpen(false)}
        title="Filters"
        footer={<button>Apply</button>}
      >
        <input aria-label="Price" data-autofocus />
      </Dialog>
    </>
  );
}

async function openFilters() {
  render(<Filters />, { wrapper: StrictMode });
  await userEvent.click(screen.getByRole('button', { name: 'Open' }));
  return screen.getByRole('dialog', { name: 'Filters' });
}

test.each([
  ['the close button', () => userEvent.click(screen.getByRole('button', { name: 'Close' }))],
  ['Escape', () => userEvent.keyboard('{Escape}')],
  ['the backdrop', () => userEvent.click(screen.getByRole('dialog'))],
])('%s closes it and gives focus back', async (_, dismiss) => {
  await openFilters();
  await dismiss();
  expect(screen.queryByLabelText('Price')).not.toBeInTheDocument();
  expect(screen.getByRole('button', { name: 'Open' })).toHaveFocus();
});

test('focus starts on the marked control and goes round inside', async () => {
  await openFilters();
  expect(screen.getByLabelText('Price')).toHaveFocus();
  await userEvent.tab();
  await userEvent.tab();
  expect(screen.getByRole('button', { name: 'Close' })).toHaveFocus();
  await userEvent.tab({ shift: true });
  expect(screen.getByRole('button', { name: 'Apply' })).toHaveFocus();
});

test('dragging from a field out to the backdrop leaves it open', async () => {
  const dialog = await openFilters();
  fireEvent.pointerDown(screen.getByLabelText('Price'));
  fireEvent.click(dialog);
  expect(dialog).toBeVisible();
});

test('dismissing a file picker leaves it open', async () => {
  const dialog = await openFilters();
  fireEvent(screen.getByLabelText('Price'), new Event('cancel', { bubbles: true }));
  expect(dialog).toBeVisible();
});

test('it stays up while its owner keeps it open, even if the browser closes it', async () => {
  const onClose = jest.fn();
  render(
    <Dialog open onClose={onClose} title="Paying">
      Please wait
    </Dialog>,
  );
  await act(async () => screen.getByRole<HTMLDialogElement>('dialog').close());
  expect(onClose).toHaveBeenCalledTimes(1);
  expect(screen.getByRole('dialog')).toBeVisible();
});
