import { everyone, ids, listers, self } from '../callers';
import { bucket, call, table } from '../entries';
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
  call('agents_page', {
    openTo: 'visitors',
    // Not the owner, who leaves the directory once suspended.
    given: { agents: { user_id: ids.landlord, name: 'Listed Agent' } },
    args: { search: 'listed' },
    reveals: 'Listed Agent',
    allowed: everyone,
  }),
  call('agent_sitemap', {
    openTo: 'visitors',
    given: { agents: { id: 900_777, user_id: ids.landlord, name: 'Listed Agent' } },
    args: { page: 1 },
    reveals: '900777',
    allowed: everyone,
  }),
  call('agent_page', {
    openTo: 'visitors',
    args: { agent: String(agent.id) },
    reveals: agent.name,
    allowed: everyone,
  }),
  call('save_agent_profile', {
    openTo: 'members',
    args: { profile: { name: 'Renamed Agent' } },
    writes: ['agents', { user_id: self, name: 'Renamed Agent' }],
    allowed: listers,
  }),
  bucket('agent-photos', listersFolders),
];
