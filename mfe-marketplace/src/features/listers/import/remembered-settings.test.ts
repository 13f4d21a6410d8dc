import { recallSettings, rememberSettings } from './remembered-settings';

const tableOf = (commission) => ({
  headings: ['Commission'],
  rows: [{ number: 2, cells: [commission] }],
});
const settings = {
  mapping: ['commission'],
  answers: { 'commission unit': 'percent' },
  rates: { USD: '12' },
  publish: true,
};

test('the same rows get every earlier answer, and other rows only their columns', () => {
  rememberSettings('jan.csv', tableOf('5'), settings);

  expect(recallSettings('jan.csv', tableOf('5'))).toEqual(settings);
  expect(recallSettings('jan.csv', tableOf('1'))).toEqual({
    mapping: ['commission'],
    answers: {},
    rates: {},
    publish: false,
  });
});
