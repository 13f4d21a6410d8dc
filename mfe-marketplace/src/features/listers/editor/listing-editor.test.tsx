import { renderInHost } from '@efie/contract/testing';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { sampleEditable, samplePlaces } from '../../../testing/sample-editable';
import { withStore } from '../../../with-store';
import AddListingPage from './add-listing-page';
import EditListingPage from './edit-listing-page';
import { ListingEditor } from './listing-editor';

const Editor = withStore(ListingEditor);
const user = { id: 'ama', email: 'ama@example.com', name: 'Ama', role: 'landlord' };
const choices = { places: samplePlaces, amenities: [{ slug: 'gym', name: 'Gym' }] };

function open(step, fields = {}, status = 'Draft') {
  renderInHost(<Editor opened={sampleEditable(fields, status)} choices={choices} />, {
    user,
    url: `/properties/7/edit?step=${step}`,
  });
}

const press = (name) => userEvent.click(screen.getByRole('button', { name }));

beforeEach(() => localStorage.clear());

test('land is asked about its title, and not about rooms', async () => {
  open('property');
  await userEvent.click(screen.getByRole('radio', { name: 'Land' }));

  expect(screen.queryByLabelText('Bedrooms')).toBeNull();
  expect(screen.getByLabelText('Years left')).toBeVisible();
  await userEvent.selectOptions(screen.getByLabelText('Tenure'), 'Freehold');
  expect(screen.queryByLabelText('Years left')).toBeNull();
});

test('a sale is asked about VAT, and not about moving in', () => {
  open('price', { listing_type: 'For Sale', price_period: null });

  expect(screen.getByLabelText('VAT')).toBeVisible();
  expect(screen.queryByText('Move-in terms')).toBeNull();
});

test('a long advance is pointed out beside the cash to move in', () => {
  open('price', { advance_months: 12 });

  expect(screen.getByText('At least GH₵12,000')).toBeVisible();
  expect(screen.getByRole('note')).toHaveTextContent('The advance is over six months');
});

test('publishing with a gap leads to the field that has it', async () => {
  open('preview', { listing_type: 'For Lease' });
  expect(screen.getByRole('link', { name: 'Lease term: A lease needs its term' })).toBeVisible();
  await press('Publish');

  expect(screen.getByLabelText('Lease term')).toHaveFocus();
  expect(screen.getByLabelText('Lease term')).toBeInvalid();
});

test('a save that cannot reach the server says so, and keeps the edit', async () => {
  open('price', {}, 'Available');
  await userEvent.type(screen.getByLabelText('Deposit'), '500');
  await press('Save changes');

  expect(await screen.findByRole('alert')).toHaveTextContent('kept on this device');
  expect(screen.getByLabelText('Deposit')).toHaveValue('500');
});

test('someone who is only looking is sent to their profile', () => {
  const links = { 'account.dashboard@1': '/dashboard/:tab' };
  renderInHost(<AddListingPage />, { user: { ...user, role: 'user' }, links });

  expect(screen.getByRole('link')).toHaveAttribute('href', '/dashboard/profile');
});

test.each([
  ['7', 'The form could not be loaded'],
  ['seven', 'You cannot edit this listing'],
])('without a server, listing %s shows "%s"', async (id, name) => {
  const route = { url: `/properties/${id}/edit`, path: '/properties/:id/edit' };
  renderInHost(<EditListingPage />, { user, ...route });

  expect(await screen.findByRole('heading', { name, level: 1 })).toBeVisible();
});
