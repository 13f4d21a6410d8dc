import { described } from '../testing/descriptors';
import { sharedLibraries } from './shared-libraries';

const shell = (react, fields) => described('shell', { provides: { react }, ...fields });
const needing = (react) => described('mortgage', { requires: { react } });
const messages = (before, after) =>
  sharedLibraries(before, after, {}).map(({ message }) => message);

test('a shell may move within the range of every remote', () => {
  expect(
    messages([shell('19.3.0'), needing('^19.3.0')], [shell('19.9.1'), needing('^19.3.0')]),
  ).toEqual([]);
});

test('a shell that leaves a range is refused in the name of the remote', () => {
  const mortgage = needing('^19.3.0');

  expect(sharedLibraries([shell('19.3.0'), mortgage], [shell('20.0.0'), mortgage], {})).toEqual([
    {
      rule: 'shared-libraries',
      app: 'mortgage',
      message: 'mortgage needs react ^19.3.0, but the shell would provide 20.0.0.',
    },
  ]);
});

test.each(['^19.4.0', 'nonsense'])('a remote that needs %s is refused on 19.3.0', (range) => {
  expect(messages([shell('19.3.0')], [shell('19.3.0'), needing(range)])).toHaveLength(1);
});

test('a library that the shell does not have satisfies no range', () => {
  const mortgage = described('mortgage', { requires: { vue: '*' } });

  expect(messages([], [shell('19.3.0'), mortgage])).toEqual([
    'mortgage needs vue *, but the shell would provide none.',
  ]);
});

test('a remote that is out of range already does not block a fix to the shell', () => {
  expect(messages([shell('19.3.0'), needing('^20')], [shell('19.3.1'), needing('^20')])).toEqual(
    [],
  );
});

test("an export of the contract that the shell lacks is refused, whatever the contract's version", () => {
  const old = shell('19.3.0', { providesExports: { '@efie/contract': ['useHost'] } });
  const mortgage = described('mortgage', {
    usesExports: { '@efie/contract': ['useHost', 'useTheme'] },
  });

  expect(messages([old], [old, mortgage])).toEqual([
    'mortgage uses useTheme from @efie/contract, which the shell would not provide.',
  ]);
});
