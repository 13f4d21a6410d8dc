import { renderInHost } from '@efie/contract/testing';
import { jest } from '@jest/globals';
import { screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { withStore } from '../../with-store';
import { ApplicationFee } from './application-fee';
import BuyWidget from './buy-widget';
import { Checkout } from './checkout';
import PaymentsTab from './payments-tab';
import ReceiptPage from './receipt-page';

const user = { id: 'seeker' };
const subject = { purpose: 'application_fee', subject_id: 7 };
const charge = { description: 'Processing fee', amount: 4_200_00, isSimulated: true };
const payment = {
  ...subject,
  ...charge,
  reference: 'SIM-100001',
  status: 'paid',
  is_simulated: true,
  property_price: 350_000_00,
  method: 'bank_transfer',
  created_at: '2026-03-05T14:30:00Z',
};
const first = (name, values, result) => ({ function: name, arguments: values, result });
const press = (name) => userEvent.click(screen.getByRole('button', { name }));
const choose = (name) => userEvent.click(screen.getByRole('radio', { name }));
const pay = () => press('Pay GH₵4,200.00');
const number = () => screen.getByLabelText('Mobile number');

describe('the dialogs', () => {
  const Dialogs = withStore(Checkout);
  async function open(method, options = {}) {
    renderInHost(<Dialogs subject={subject} charge={charge} onClose={jest.fn()} />, options);
    if (method) await choose(method);
    await press('Continue');
  }

  test('a method must be chosen', async () => {
    await open();
    expect(screen.getByText('Please select a payment method.')).toBeVisible();
    expect(screen.getByRole('note')).toHaveTextContent('This payment is simulated');
  });

  test.each([
    ['Mobile Money', 1],
    ['Card Payment', 0],
    ['Bank Transfer', 0],
  ])('%s says that it is simulated, and has %i fields to type in', async (method, fields) => {
    await open(method);
    const dialog = screen.getByRole('dialog', { name: method });
    expect(dialog).toHaveTextContent('This payment is simulated');
    expect(dialog.querySelectorAll('input:not([type=radio])')).toHaveLength(fields);
  });

  test('mobile money needs a network and a number', async () => {
    const incomplete = 'Please select a network and enter your mobile number.';
    await open('Mobile Money');
    await pay();
    expect(screen.getByRole('radiogroup')).toHaveAccessibleDescription(incomplete);
    await choose('MTN');
    await pay();
    expect(number()).toHaveAccessibleDescription(expect.stringContaining(incomplete));
  });

  test('a mismatch is accepted once its owner says that the number moved', async () => {
    await open('Mobile Money', { supabase: () => new Promise(() => undefined) });
    await choose('Telecel');
    await userEvent.type(number(), '030 212 3456');
    await pay();
    expect(screen.getByText('Invalid mobile number for the selected network')).toBeVisible();
    expect(screen.queryByRole('checkbox')).toBeNull();

    await userEvent.clear(number());
    await userEvent.type(number(), '024 412 3456');
    await pay();
    expect(screen.getByText('Invalid mobile number for the selected network')).toBeVisible();
    await userEvent.click(screen.getByLabelText('I moved this number to this network'));
    await pay();
    expect(await screen.findByText('Processing your simulated payment…')).toBeVisible();
  });

  test('a failure and going back both keep what was entered', async () => {
    await open('Mobile Money');
    await choose('MTN');
    await userEvent.type(number(), '0244123456{Enter}');
    expect(await screen.findByRole('alert')).toHaveTextContent('could not be reached');

    await press('Back');
    await press('Continue');
    expect(number()).toHaveValue('0244123456');
    expect(screen.getByRole('radio', { name: 'MTN' })).toBeChecked();
    expect(screen.queryByRole('alert')).toBeNull();
  });
});

describe('an application’s fee', () => {
  const Fee = withStore(ApplicationFee);
  const show = (quote) =>
    renderInHost(<Fee application={{ id: 7, status: 'Submitted' }} />, {
      user,
      firstData: first('payment_quote', subject, quote),
    });

  test('opens the dialogs while it is due', async () => {
    show({ state: 'due', ...charge });
    await press('Pay the fee');
    expect(await screen.findByRole('dialog')).toHaveTextContent('Processing feeGH₵4,200.00');
  });

  test('leads to its receipt once paid', () => {
    show({ state: 'paid', payment });
    expect(screen.getByText('View receipt')).toHaveAttribute('href', '/payments/SIM-100001');
    expect(screen.queryByRole('button')).toBeNull();
  });

  test('says why nothing is due', () => {
    show({ state: 'refused', reason: 'This application has no fee.' });
    expect(screen.getByText('This application has no fee.')).toBeVisible();
  });
});

test('Buy leads to the calculator even when no quote can be loaded', async () => {
  renderInHost(<BuyWidget listingId={7} price={350_000_00} />);
  await press('Buy');
  expect(screen.getByRole('dialog', { name: 'Mortgage amount' })).toHaveTextContent('GH₵350,000');
  expect(screen.getByText('Calculate my mortgage')).toHaveAttribute(
    'href',
    '/mortgage?amount=350000&downPayment=70000',
  );
  expect(screen.queryByText('Pay a reservation')).toBeNull();
});

describe('a receipt', () => {
  const open = (reference, firstData = null) =>
    renderInHost(<ReceiptPage />, {
      url: `/payments/${reference}`,
      path: '/payments/:reference',
      user,
      firstData,
    });

  test('says that it is simulated, and prints', async () => {
    const print = jest.spyOn(window, 'print').mockImplementation(() => undefined);
    open('SIM-100001', first('receipt', { reference: 'SIM-100001' }, payment));
    expect(screen.getByText('No money moved. This receipt is not proof of payment.')).toBeVisible();
    expect(screen.getByText('5 March 2026, 2:30 pm')).toBeVisible();
    await press('Print');
    expect(print).toHaveBeenCalledTimes(1);
  });

  test('is not found under a mistyped reference', () => {
    open('nonsense');
    expect(screen.getByText('Receipt not found')).toBeVisible();
  });

  test('offers a retry when it cannot be loaded', async () => {
    open('SIM-100001');
    expect(await screen.findByRole('button', { name: 'Try again' })).toBeVisible();
  });
});

test('the dashboard says when there are no payments', () => {
  const none = { total: 0, page: 1, pageCount: 1, items: [] };
  renderInHost(<PaymentsTab />, { user, firstData: first('payment_page', { page: 1 }, none) });
  expect(screen.getByText('No payments yet')).toBeVisible();
});
