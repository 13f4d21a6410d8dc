import { renderInHost } from '@efie/contract/testing';
import { screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { withStore } from '../../../with-store';
import { SaveSearchButton } from './save-search-button';

const Button = withStore(SaveSearchButton);

async function submit(name) {
  renderInHost(<Button query={{ type: 'land' }} title="Land" />, { user: { id: 'someone' } });
  await userEvent.click(screen.getByRole('button', { name: 'Save search' }));
  const field = await screen.findByLabelText('Name');
  expect(field).toHaveValue('Land');
  await userEvent.clear(field);
  await userEvent.paste(name);
  await userEvent.click(screen.getByRole('button', { name: 'Save' }));
  return field;
}

test.each([
  ['  ', 'Name is required'],
  ['n'.repeat(81), 'Use at most 80 characters'],
])('the name %j is refused beside its field', async (name, problem) => {
  const field = await submit(name);
  expect(field).toHaveAccessibleDescription(problem);
  expect(field).toHaveFocus();
});

test('a failure says so, and keeps the name', async () => {
  const field = await submit('Plots');
  expect(await screen.findByRole('alert')).toHaveTextContent('Failed to save the search.');
  expect(field).toHaveValue('Plots');
});
