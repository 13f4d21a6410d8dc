import { renderInHost, testConfig } from '@efie/contract/testing';
import { screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import RegisterPage from './register-page';

const submit = () => userEvent.click(screen.getByRole('button', { name: 'Create account' }));

test('the first mistake takes the focus, and its message goes once it is repaired', async () => {
  renderInHost(<RegisterPage />);
  await userEvent.type(screen.getByLabelText('Full name'), 'Sample Seeker');
  await submit();
  expect(screen.getByLabelText('Email')).toHaveFocus();
  expect(screen.getByText('You must accept the Terms and Conditions to proceed.')).toBeVisible();
  await userEvent.keyboard('seeker@example.com');
  expect(screen.queryByText('Email is required')).toBeNull();
});

test('it starts as a seeker who has agreed to nothing', () => {
  renderInHost(<RegisterPage />);
  expect(screen.getByRole('radio', { name: 'I am looking' })).toBeChecked();
  expect(screen.queryAllByRole('checkbox', { checked: true })).toEqual([]);
});

test('only the legal pages that are live are linked', () => {
  renderInHost(<RegisterPage />, { links: { 'content.terms@1': '/terms' } });
  expect(screen.getByText('Terms and Conditions')).toHaveAttribute('href', '/terms');
  expect(screen.queryByText(/Privacy Policy/)).toBeNull();
});

test('Google is not offered until it is configured', () => {
  renderInHost(<RegisterPage />);
  expect(screen.queryByText(/Google/)).toBeNull();
});

test('signing up with Google needs the terms and nothing else', async () => {
  renderInHost(<RegisterPage />, { config: { ...testConfig, googleSignIn: true } });
  await userEvent.click(screen.getByRole('button', { name: 'Sign up with Google' }));
  expect(screen.getByText('You must accept the Terms and Conditions to proceed.')).toBeVisible();
  expect(screen.queryByText('Email is required')).toBeNull();
});
