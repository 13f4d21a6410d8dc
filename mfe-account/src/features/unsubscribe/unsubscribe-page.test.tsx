import { renderInHost } from '@efie/contract/testing';
import { screen } from '@testing-library/react';
import UnsubscribePage from './unsubscribe-page';

test('a link without a token says so, and gives another way', () => {
  renderInHost(<UnsubscribePage />, { url: '/unsubscribe' });
  expect(screen.getByRole('heading')).toHaveTextContent('This link is not valid');
  expect(screen.getByRole('link')).toHaveAttribute('href', 'mailto:hello@example.com');
});

test('a lost connection offers a retry, and does not blame the link', async () => {
  renderInHost(<UnsubscribePage />, { url: '/unsubscribe?token=abc' });
  expect(await screen.findByRole('button', { name: 'Try again' })).toBeVisible();
  expect(screen.getByRole('heading')).toHaveTextContent('Your link could not be checked');
});
