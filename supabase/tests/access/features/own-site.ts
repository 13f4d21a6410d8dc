import { everyone } from '../callers';
import { bucket, call, table } from '../entries';
import { adminsWrite, listersFolders } from '../patterns';

const body = 'Words of our own';

export const access = [
  table('site_settings', {
    row: { id: true },
    change: { headline: 'Homes in Ho' },
    select: everyone,
    update: ['admin'],
  }),
  call('site_choices', { openTo: 'visitors', reveals: '{}', allowed: everyone }),
  table('site_pages', {
    row: { name: 'terms', body },
    change: { body: 'Other words' },
    select: everyone,
    ...adminsWrite,
  }),
  ...(['terms', 'privacy', 'cookies', 'faq'] as const).map((name) =>
    call(`${name}_page`, {
      openTo: 'visitors',
      given: { site_pages: { name, body } },
      reveals: body,
      allowed: everyone,
    }),
  ),
  bucket('logos', { ...listersFolders, download: everyone }),
];
