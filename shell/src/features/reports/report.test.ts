import { mostReports, type Descriptor, type Report } from '@efie/contract/core';
import { report, startReports } from './report';

test('a visitor who leaves before any content is counted, once for each thing and within bounds', () => {
  const sent: Report[] = [];
  navigator.sendBeacon = (_address, body) => sent.push(...(JSON.parse(body as string) as [])) > 0;
  const shell = { app: 'shell', release: '1.0.0-a' };
  const mortgage = { app: 'mortgage', release: '1.0.0-b' };

  startReports(shell as Descriptor, new Promise(() => undefined));
  report('load', mortgage);
  report('not-loaded', mortgage);
  report('not-loaded', mortgage);
  expect(sent).toEqual([]);

  dispatchEvent(new Event('pagehide'));
  expect(sent).toEqual([
    { ...shell, kind: 'load' },
    { ...mortgage, kind: 'load' },
    { ...mortgage, kind: 'not-loaded' },
  ]);

  for (let count = 0; count < mostReports; count += 1) {
    report('crashed', { ...mortgage, release: `2.0.${count}` });
  }
  dispatchEvent(new Event('pagehide'));
  expect(sent).toHaveLength(mostReports);
});
