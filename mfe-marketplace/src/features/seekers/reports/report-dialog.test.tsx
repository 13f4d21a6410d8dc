import { renderInHost } from '@efie/contract/testing';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { withStore } from '../../../with-store';
import { ReportListingButton } from './report-listing-button';

const ReportButton = withStore(ReportListingButton);
const press = async (name) => userEvent.click(await screen.findByRole('button', { name }));
const choose = (name) => userEvent.click(screen.getByRole('radio', { name }));
const details = () => screen.getByRole('textbox', { name: /^Details/ });

beforeEach(async () => {
  localStorage.clear();
  renderInHost(<ReportButton listingId={7} />);
  await press('Report this listing');
  await screen.findByRole('dialog', { name: 'Report this listing' });
});

test('a report needs a reason, and "Something else" needs details that fit', async () => {
  await press('Send report');
  expect(screen.getByText('Please choose a reason')).toBeVisible();
  expect(screen.getAllByRole('radio')[0]).toHaveFocus();

  await choose('Something else');
  await press('Send report');
  expect(details()).toHaveAccessibleDescription(/^Please say what is wrong/);
  expect(details()).toHaveFocus();

  fireEvent.change(details(), { target: { value: 'x'.repeat(1001) } });
  await waitFor(() =>
    expect(details()).toHaveAccessibleDescription(
      /can have 1,000 characters, and these have 1,001/,
    ),
  );
});

test('what was typed outlasts a failure, and closing the dialog', async () => {
  await choose('It looks like a scam');
  await userEvent.type(details(), 'Fee first');
  await press('Send report');
  expect(await screen.findByRole('alert')).toHaveTextContent('The server could not be reached');

  await press('Close');
  await press('Report this listing');
  expect(details()).toHaveValue('Fee first');
  expect(screen.getByRole('radio', { name: 'It looks like a scam' })).toBeChecked();
});
