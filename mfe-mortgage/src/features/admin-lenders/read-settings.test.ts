import { readBand, readLender } from './read-settings';

const lender = {
  name: '  New   Bank ',
  rate: '22,5%',
  rate_date: '2026-03-05',
  processing_percent: '0',
  least_deposit_percent: '20',
  most_income_percent: '40',
  most_years: '20',
  least_loan: '50k',
  most_loan: '1.5m',
};
const band = {
  applies_above: '10,000',
  percent: '3',
  highest_percent: '',
  stated_on: '2026-03-05',
};

test('a lender and a band are read as people type them', () => {
  expect(readLender(lender, []).values).toMatchObject({
    name: 'New Bank',
    rate: 22.5,
    processing_percent: 0,
    most_loan: 1_500_000_00,
    is_sample: false,
  });
  expect(readBand(band, [0]).values).toMatchObject({
    applies_above: 10_000_00,
    highest_percent: null,
  });
});

test.each([
  ['name', ' ', 'Name is required'],
  ['name', 'old bank', 'Another lender has this name'],
  ['name', 'x'.repeat(81), 'A name can have 80 characters'],
  ['rate', '', 'Enter a percentage from 0 to 100'],
  ['rate', '22.1234', 'Use up to three decimals'],
  ['rate_date', '2999-01-01', 'Enter a date from 2020 up to today'],
  ['processing_percent', '26', 'Enter a percentage from 0 to 25'],
  ['most_income_percent', '0', 'Enter a percentage from 1 to 100'],
  ['most_loan', '', 'The largest loan is required'],
  ['most_loan', '49k', 'This cannot be less than the smallest loan'],
])('a lender’s %s of "%s" is refused', (name, text, error) => {
  expect(readLender({ ...lender, [name]: text }, ['Old Bank'])).toEqual({
    errors: { [name]: error },
  });
});

test.each([
  ['applies_above', '', 'Another band starts at this amount'],
  ['highest_percent', '2', 'Enter a percentage from 3 to 25'],
])('a band’s %s of "%s" is refused', (name, text, error) => {
  expect(readBand({ ...band, [name]: text }, [0])).toEqual({ errors: { [name]: error } });
});
