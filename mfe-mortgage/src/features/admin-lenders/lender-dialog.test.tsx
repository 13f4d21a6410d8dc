import { renderInHost } from '@efie/contract/testing';
import { fireEvent, screen } from '@testing-library/react';
import { withStore } from '../../with-store';
import { exampleLender } from '../../testing/example-lender';
import { LenderDialog } from './lender-dialog';
import { today } from './read-settings';

const Dialog = withStore(LenderDialog);
const date = () => screen.getByLabelText('Date of the rate');
const rate = () => screen.getByLabelText('Yearly rate');
const enter = (field, value) => fireEvent.change(field, { target: { value } });

beforeEach(() => {
  const lender = { ...exampleLender, rate: 24, rate_date: '2024-03-01' };
  renderInHost(<Dialog lender={lender} others={[]} onClose={() => undefined} />);
});

test('a new rate is dated today, and the old one keeps its date', () => {
  enter(rate(), '25');
  expect(date()).toHaveValue(today());
  enter(rate(), '24,0');
  expect(date()).toHaveValue('2024-03-01');
});

test('correcting the rate keeps the date that the admin chose', () => {
  enter(date(), '2024-06-01');
  enter(rate(), '25');
  expect(date()).toHaveValue('2024-06-01');
});
