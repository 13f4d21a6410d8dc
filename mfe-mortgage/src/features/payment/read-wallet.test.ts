import { readWallet } from './read-wallet';

const table = {
  MTN: ['024', '025', '053', '054', '055', '059'],
  Telecel: ['020', '050'],
  AirtelTigo: ['026', '027', '056', '057'],
};

test.each(Object.keys(table))('%s takes its own prefixes, and no other', (network) => {
  const taken = Object.values(table)
    .flat()
    .filter((prefix) => readWallet({ network, number: `${prefix}1234567` }).wallet);
  expect(taken).toEqual(table[network]);
});

test.each(['024 412 3456', '+233 (0)24 412 3456', '233244123456', '00233244123456', '244123456'])(
  'reads %s',
  (number) => {
    expect(readWallet({ network: 'MTN', number }).wallet.phone).toBe('+233244123456');
  },
);

test.each(['030 212 3456', '+44 7400 123456', '024 412', '024 412 34567', 'my number'])(
  'having moved does not excuse %s',
  (number) => {
    expect(readWallet({ network: 'MTN', number, hasMoved: true })).toEqual({ fault: 'not-mobile' });
  },
);
