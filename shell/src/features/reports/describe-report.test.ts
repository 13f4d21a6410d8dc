import { describeReport } from './describe-report';

const mortgage = { app: 'mortgage', release: '1.0.0-a' };
const shellFrame = 'at http://localhost/releases/shell/1.0.0-b/main.1f.js:2:10';
const mortgageFrame = 'at f (http://localhost/releases/mortgage/1.0.0-a/page.2e.js?retry=1:1:345)';

const thrown = (...frames) =>
  Object.assign(new TypeError('No loan for ama@example.com'), { stack: frames.join('\n') });

test('an uncaught error is put down to the remote in its stack, without its message', () => {
  expect(describeReport('uncaught', undefined, thrown(shellFrame, mortgageFrame))).toEqual({
    ...mortgage,
    kind: 'uncaught',
    name: 'TypeError',
    file: 'page.2e.js',
    position: '1:345',
  });
});

test("with no remote in its stack it is the shell's, and with no release it is nobody's", () => {
  expect(describeReport('uncaught', undefined, thrown(shellFrame)).app).toBe('shell');
  expect(describeReport('uncaught', undefined, thrown('at extension.js:1:1'))).toBeUndefined();
  expect(describeReport('uncaught', undefined, 'text')).toBeUndefined();
});

test('a file that did not load is named', () => {
  const error = new Error('/releases/mortgage/1.0.0-a/entry.js did not load.');

  expect(describeReport('not-loaded', mortgage, error)).toEqual({
    ...mortgage,
    kind: 'not-loaded',
    file: 'entry.js',
  });
});
