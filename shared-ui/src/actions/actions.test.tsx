import { jest } from '@jest/globals';
import { render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { MemoryRouter, Route, Routes } from 'react-router-dom';
import { Button, ButtonLink, Chip } from '..';

test('a busy button keeps focus and cannot send its form twice', async () => {
  const onSubmit = jest.fn((event: { preventDefault(): void }) => event.preventDefault());
  const form = (busy: boolean) => (
    <form onSubmit={onSubmit}>
      <input aria-label="Name" />
      <Button type="submit" busy={busy}>
        Send
      </Button>
    </form>
  );
  const { rerender } = render(form(false));
  const button = screen.getByRole('button', { name: 'Send' });
  await userEvent.click(button);
  rerender(form(true));
  expect(button).toHaveFocus();
  await userEvent.click(button);
  await userEvent.type(screen.getByLabelText('Name'), '{Enter}');
  expect(onSubmit).toHaveBeenCalledTimes(1);
});

test('a button link opens a page of the site without a reload', async () => {
  render(
    <MemoryRouter>
      <Routes>
        <Route index element={<ButtonLink to="/faq">Help</ButtonLink>} />
        <Route path="faq" element={<h1>Questions</h1>} />
      </Routes>
    </MemoryRouter>,
  );
  await userEvent.click(screen.getByRole('link', { name: 'Help' }));
  expect(screen.getByRole('heading', { name: 'Questions' })).toBeVisible();
});

test('a button link can dial a number', () => {
  render(<ButtonLink href="tel:+233244123456">Call</ButtonLink>);
  expect(screen.getByRole('link', { name: 'Call' })).toHaveAttribute('href', 'tel:+233244123456');
});

test('a removable chip says what it removes', async () => {
  const onRemove = jest.fn();
  render(<Chip onRemove={onRemove}>East Legon</Chip>);
  await userEvent.click(screen.getByRole('button', { name: 'Remove East Legon' }));
  expect(onRemove).toHaveBeenCalledTimes(1);
});
