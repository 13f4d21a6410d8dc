import { jest } from '@jest/globals';
import { render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { Alert, ErrorState } from '..';

test.each([
  ['info', 'status'],
  ['success', 'status'],
  ['warning', 'alert'],
  ['error', 'alert'],
] as const)('the %s tone is announced as: %s', (tone, role) => {
  render(<Alert tone={tone}>News</Alert>);
  expect(screen.getByRole(role)).toHaveTextContent('News');
});

test('an error state announces itself and offers another try', async () => {
  const onRetry = jest.fn();
  render(<ErrorState title="Homes did not load" headingLevel={1} onRetry={onRetry} />);
  expect(screen.getByRole('alert')).toContainElement(screen.getByRole('heading', { level: 1 }));
  await userEvent.click(screen.getByRole('button', { name: 'Try again' }));
  expect(onRetry.mock.calls).toEqual([[]]);
});
