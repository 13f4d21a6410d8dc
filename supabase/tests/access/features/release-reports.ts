import { call } from '../entries';

const tally = { app: 'mortgage', release: '1.0.0-a', kind: 'load', detail: '', count: 3 };

export const access = [
  call('record_release_reports', {
    openTo: 'service',
    args: { tallies: [tally] },
    writes: ['private.release_reports', { release: tally.release }],
  }),
  call('release_health', {
    openTo: 'service',
    given: { 'private.release_reports': tally },
    reveals: tally.release,
  }),
];
