import { startPrivateBackend } from '../testing';
import { permissionDenied, publish } from './fixtures';

let backend, owner;
beforeAll(async () => {
  backend = await startPrivateBackend({
    fixture: 'grant all on public.properties, public.agents to authenticated',
  });
  owner = await backend.confirmedUser({ metadata: { role: 'landlord' } });
});
afterAll(() => backend.stop());

describe('were every column granted by mistake', () => {
  test("a lister still could not forge a listing's record", async () => {
    const forged = { agent_id: 99, is_sample: true, latitude: 5.6, published_at: '2099-01-01' };
    const inserted = await publish(owner, forged);
    const update = owner.client.from('properties').update(forged).eq('id', inserted.id);

    for (const row of [inserted, (await update.select().single()).data]) {
      expect(row).toMatchObject({ agent_id: null, is_sample: false, latitude: null });
      expect(row.published_at).toBe(inserted.created_at);
    }
  });

  test("a lister still could not list in another's name", async () => {
    const { id } = await backend.confirmedUser();

    await expect(publish(owner, { owner_id: id })).rejects.toMatchObject({
      code: permissionDenied,
    });
  });

  test('an agent still could not backdate their profile, or call it a sample', async () => {
    const profile = { name: 'An Agent', is_sample: true, created_at: '2001-01-01' };
    const { data } = await owner.client.from('agents').insert(profile).select().single();

    expect(data.is_sample).toBe(false);
    expect(data.created_at).not.toContain('2001-');
  });
});
