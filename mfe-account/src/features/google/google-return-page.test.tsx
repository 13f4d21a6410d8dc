import { renderInHost } from '@efie/contract/testing';
import { screen } from '@testing-library/react';
import GoogleReturnPage from './google-return-page';

test.each([
  ['error=access_denied', /It was cancelled/],
  ['error=access_denied&error_code=provider_email_needs_verification', /has not verified/],
  ['error=server_error&error_description=Ring+this+number', /Something went wrong/],
])('%s is explained, with a way back', (fragment, reason) => {
  renderInHost(<GoogleReturnPage />, { url: `/google-sign-in?from=/faq#${fragment}` });
  expect(screen.getByText(reason)).toBeVisible();
  expect(screen.getByRole('link', { name: 'Back to log in' })).toHaveAttribute(
    'href',
    '/login?from=%2Ffaq',
  );
});
