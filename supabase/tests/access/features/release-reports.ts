import { call } from '../entries';

const tally = { app: 'mortgage', release: '1.0.0-a', kind: 'load', detail: '', count: 3 };

export const access = [
  call('record_release_reports', {
    openTo: 'service',
    args: { tallies: [tally] },
    writes: ['private.release_reports', { release: tally.release }],
  }),
  call('is_crashing', {
    openTo: 'service',
    args: { app_name: 'mortgage', release_id: 'b', earlier_id: 'a', since: '2026-01-01' },
    reveals: 'false',
  }),
  call('report_crashing_release', {
    openTo: 'service',
    args: { app_name: 'mortgage', release_id: 'b', outcome: 'Rolled back.' },
    writes: ['notifications', { type: 'release_crashing' }],
  }),
  call('site_status', { openTo: 'service', reveals: 'failingJobs' }),
  call('release_health', {
    openTo: 'service',
    given: { 'private.release_reports': tally },
    reveals: tally.release,
  }),
];
