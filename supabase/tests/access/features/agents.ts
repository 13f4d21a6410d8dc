import { everyone, listers } from '../callers';
import { bucket, table } from '../entries';
import { listersFolders, ownerWrites } from '../patterns';
import { agent } from '../world';

export const access = [
  table('agents', {
    row: agent,
    change: { title: 'Broker' },
    select: everyone,
    insert: listers,
    update: ['owner'],
  }),
  table('agent_contacts', {
    row: { agent_id: agent.id },
    change: { phone: '+233000000001' },
    select: everyone,
    ...ownerWrites,
  }),
  table('agent_verifications', {
    row: { agent_id: agent.id },
    change: { verified_at: '2026-01-01T00:00:00Z' },
    select: ['admin'],
  }),
  bucket('agent-photos', listersFolders),
];
