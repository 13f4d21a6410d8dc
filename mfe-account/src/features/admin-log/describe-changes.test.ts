import { describeChanges } from './describe-changes';

test.each([
  [{ cedis_per_unit: ['12', '13'] }, ['Cedis per unit: 12 → 13']],
  [{ reason: [null, 'A scam'] }, ['Reason: A scam']],
  [{ reason: ['A scam', null] }, ['Reason: A scam → none']],
  [{ is_shown: ['false', 'true'] }, ['Is shown: no → yes']],
  [{ spellings: ['[]', '["Osu RE", "Ossu"]'] }, ['Spellings: Osu RE, Ossu']],
  [{ spellings: [null, '[]'] }, []],
])('%j reads as %j', (changes, lines) => {
  expect(describeChanges(changes)).toEqual(lines);
});
