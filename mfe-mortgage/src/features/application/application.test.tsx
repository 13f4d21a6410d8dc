import { renderInHost } from '@efie/contract/testing';
import { cleanup, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { withStore } from '../../with-store';
import { exampleLender } from '../../testing/example-lender';
import { sampleFees } from '../../testing/sample-fees';
import { blankAnswers, startingAnswers } from './answers';
import { ApplicationForm } from './application-form';
import ApplicationPage from './application-page';
import { readApplication } from './read-application';

const settings = { lenders: [exampleLender], bands: sampleFees };
const user = { id: 'seeker', name: 'Ama Mensah' };
const links = { 'account.login@1': '/login' };
const answers = {
  ...blankAnswers,
  amount: '500k',
  downPayment: '20%',
  rate: '22',
  fullName: 'Ama Mensah',
  phone: '024 412 3456',
  employment: 'Employed',
  income: '30k',
};
const read = (changes) => readApplication({ ...answers, ...changes }, settings);

afterEach(() => localStorage.clear());

test('the fee and the rate are the lender’s, or the usual fee and the typed rate', () => {
  expect(read({}).submission).toMatchObject({
    fee: 6_000_00,
    interest_rate: 22,
    phone: '+233244123456',
  });
  const { submission, loan } = read({ lender: '7', rate: 'nonsense' });
  expect(submission).toMatchObject({ fee: 4_000_00, interest_rate: 24, lender_id: 7 });
  expect(loan.obstacles).toEqual(['Lends up to GH₵350,000']);
});

test.each([
  ['amount', '', 'Property value is required'],
  ['downPayment', '500k', 'Down payment exceeds property value'],
  ['lender', '99', 'That lender is no longer listed. Choose another.'],
  ['fullName', ' \u0007', 'Full name is required'],
  ['fullName', 'x'.repeat(121), 'Use up to 120 characters'],
  ['phone', '', 'Phone number is required'],
  ['phone', '024', 'Enter a phone number, like 024 412 3456'],
  ['employment', '', 'Choose how you earn'],
  ['income', '0', 'Monthly income is required'],
  ['debts', '-1', 'Other repayments cannot be negative'],
])('%s of "%s" is refused', (name, text, error) => {
  const { errors, submission } = read({ [name]: text });
  expect([errors, submission]).toEqual([{ [name]: error }, undefined]);
});

test('a new calculation replaces a draft’s loan once, and keeps the rest', () => {
  const query = new URLSearchParams('amount=900000&term=20');
  const first = startingAnswers(query, { ...answers, lender: '7', notes: 5 }, { fullName: 'A' });
  expect(first).toMatchObject({
    amount: '900000',
    downPayment: '',
    lender: '',
    fullName: 'Ama Mensah',
    income: '30k',
    notes: '',
  });
  expect(startingAnswers(query, { ...first, term: '10' }, {}).term).toBe('10');
});

describe('the form', () => {
  const Form = withStore(ApplicationForm);
  const open = (applicant, options = {}) =>
    renderInHost(<Form settings={settings} applicant={applicant} />, { links, ...options });

  test('marks what is missing, and goes to the first of it', async () => {
    open({ draft: null, phone: '+233244123456' }, { user, url: '/?amount=350000' });
    expect(screen.getByLabelText('Full name')).toHaveValue('Ama Mensah');
    expect(screen.getByLabelText('Phone number')).toHaveValue('024 412 3456');
    await userEvent.click(screen.getByText('Submit application'));
    expect(screen.getByLabelText('Employment')).toHaveAccessibleDescription('Choose how you earn');
    await waitFor(() => expect(screen.getByLabelText('Employment')).toHaveFocus());
  });

  test('keeps the answers when submitting fails', async () => {
    open({ draft: answers, phone: null }, { user });
    await userEvent.click(screen.getByText('Submit application'));
    expect(await screen.findByRole('alert')).toHaveTextContent(/could not be reached/);
    expect(screen.getByLabelText('Monthly income')).toHaveValue('30k');
  });

  test('resumes what was typed, until it is discarded', async () => {
    open();
    await userEvent.type(screen.getByLabelText('Monthly income'), '9k');
    cleanup();

    open();
    expect(screen.getByLabelText('Monthly income')).toHaveValue('9k');
    await userEvent.click(screen.getByText('Start again'));
    await userEvent.click(screen.getByRole('button', { name: 'Start again' }));
    await waitFor(() => expect(screen.getByLabelText('Monthly income')).toHaveValue(''));
    expect(localStorage).toHaveLength(0);
  });
});

test('a mailed link asks a visitor to log in, and tells a stranger nothing', () => {
  const url = '/mortgage-application?id=5';
  renderInHost(<ApplicationPage />, { url, links });
  expect(screen.getByRole('link')).toHaveAttribute(
    'href',
    `/login?from=${encodeURIComponent(url)}`,
  );
  cleanup();

  const firstData = {
    function: 'my_mortgage_applications',
    arguments: { application: 5 },
    result: { items: [] },
  };
  renderInHost(<ApplicationPage />, { url, user, firstData });
  expect(screen.getByRole('heading')).toHaveTextContent('Application not found');
});

test('a link that carries earnings gives them up', () => {
  renderInHost(<ApplicationPage />, { url: '/mortgage-application?amount=1m&income=9k&debts=1k' });
  expect(location.search).toBe('?amount=1m');
});
