import { jest } from '@jest/globals';
import { render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { createRef, useState } from 'react';
import {
  Checkbox,
  ChoiceGroup,
  PasswordField,
  SearchBox,
  SelectField,
  TextArea,
  TextField,
} from '..';

describe.each(Object.entries({ TextField, PasswordField, TextArea, SelectField, Checkbox }))(
  '%s',
  (_, Control) => {
    test('reads out its error before its hint, until the error is repaired', () => {
      const { rerender } = render(<Control label="Answer" hint="A hint." error="An error." />);
      const control = screen.getByLabelText('Answer');
      expect(control).toBeInvalid();
      expect(control).toHaveAccessibleDescription('An error. A hint.');
      rerender(<Control label="Answer" hint="A hint." />);
      expect(control).toBeValid();
      expect(control).toHaveAccessibleDescription('A hint.');
    });

    test('hands its ref and name to the native control, so a form can focus it', () => {
      const ref = createRef<never>();
      render(<Control label="Answer" name="answer" ref={ref} />);
      expect(ref.current).toBe(screen.getByLabelText('Answer'));
      expect(ref.current).toHaveAttribute('name', 'answer');
    });
  },
);

test('a password can be shown and hidden without losing it', async () => {
  render(<PasswordField label="Password" />);
  const input = screen.getByLabelText('Password');
  await userEvent.type(input, 'kelewele');
  await userEvent.click(screen.getByRole('button', { name: 'Show password' }));
  expect(input).toHaveAttribute('type', 'text');
  await userEvent.click(screen.getByRole('button', { name: 'Hide password' }));
  expect(input).toHaveAttribute('type', 'password');
  expect(input).toHaveValue('kelewele');
});

test('clearing a search empties the box and leaves the cursor in it', async () => {
  function Search() {
    const [text, setText] = useState('Osu');
    return (
      <SearchBox
        label="Place"
        value={text}
        onChange={(event) => setText(event.target.value)}
        onClear={() => setText('')}
      />
    );
  }
  render(<Search />);
  await userEvent.click(screen.getByRole('button', { name: 'Clear search' }));
  expect(screen.getByRole('searchbox', { name: 'Place' })).toHaveValue('');
  expect(screen.getByRole('searchbox')).toHaveFocus();
  expect(screen.queryByRole('button')).not.toBeInTheDocument();
});

test('arrow keys move through a choice group, which reports the typed value', async () => {
  const onValueChange = jest.fn();
  const options = [
    { value: 15, label: '15 years' },
    { value: 20, label: '20 years', description: 'Lower payments' },
  ];
  render(
    <ChoiceGroup label="Term" options={options} defaultValue={15} onValueChange={onValueChange} />,
  );
  await userEvent.tab();
  await userEvent.keyboard('{ArrowRight}');
  expect(screen.getByRole('radiogroup', { name: 'Term' })).toBeVisible();
  expect(
    screen.getByRole('radio', { name: '20 years', description: 'Lower payments' }),
  ).toBeChecked();
  expect(onValueChange.mock.calls).toEqual([[20]]);
});
