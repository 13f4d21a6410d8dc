import { expect } from '../support';
import { siteClient } from '../support/site-client';
import { test } from './support/test';

const endings = { 'a restart': 'SIGTERM', 'a kill -9': 'SIGKILL' } as const;

for (const [name, signal] of Object.entries(endings)) {
  test(`an account and what it wrote survive ${name}`, async ({ efie }) => {
    const first = efie();
    const { id, email, password, client } = await siteClient(await first.ready()).confirmedUser();
    await client.from('profiles').update({ full_name: 'Written last' }).eq('id', id).throwOnError();
    await first.stop(signal);

    const again = await siteClient(await efie().ready()).supabase();
    const { data: session } = await again.auth.signInWithPassword({ email, password });
    expect(session.user?.id).toBe(id);
    const { data: profiles } = await again.from('profiles').select('full_name');
    expect(profiles).toEqual([{ full_name: 'Written last' }]);
  });
}
