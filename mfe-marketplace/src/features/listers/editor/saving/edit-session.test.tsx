import { jest } from '@jest/globals';
import { sampleEditable, samplePlaces } from '../../../../testing/sample-editable';
import { autosaveMilliseconds, createEditSession } from './edit-session';

/** Answers as `save_listing` does, which the database's own tests prove. */
function listingOn(status) {
  const server = { listing: sampleEditable({}, status), saves: 0, fault: undefined };
  server.write = (changes, others = {}) => {
    const { listing } = server;
    const fields = { ...listing.fields, ...changes };
    server.listing = { ...listing, ...others, fields, revision: `${listing.revision}+` };
  };
  const send = async ({ revision, changes, publish }) => {
    if (server.fault === 'offline') return { error: { code: '', message: 'No connection.' } };
    if (changes.reference === 'TAKEN') return { error: { code: '23505' } };
    const isSaved = revision === server.listing.revision;
    if (isSaved) server.write(changes, publish ? { status: 'Available' } : {});
    server.saves += Number(isSaved);
    if (server.fault === 'answer lost') return { error: { code: '', message: 'No connection.' } };
    return { data: { isSaved, listing: server.listing } };
  };
  const open = () => createEditSession(server.listing, samplePlaces, send);
  return { server, open, session: open() };
}

const pause = () => jest.advanceTimersByTimeAsync(autosaveMilliseconds);

beforeEach(() => {
  localStorage.clear();
  jest.useFakeTimers();
});
afterEach(() => jest.useRealTimers());

test('a draft saves itself once when typing pauses', async () => {
  const { server, session } = listingOn('Draft');
  for (const price of ['2', '20', '200']) session.change({ price });
  await pause();

  expect(server).toMatchObject({ saves: 1, listing: { fields: { price: 20_000 } } });
  expect(localStorage).toHaveLength(0);
});

test('a live listing waits to be saved, and its edits survive a reload until discarded', async () => {
  const { server, session, open } = listingOn('Available');
  session.change({ price: '2' });
  await pause();
  expect(server.saves).toBe(0);

  const reloaded = open();
  expect(reloaded.current().values.price).toBe('2');
  reloaded.discard();
  expect(open().current().values.price).toBe('1,000');
});

test('a draft that someone else has published stops saving itself', async () => {
  const { server, session } = listingOn('Draft');
  server.write({}, { status: 'Available' });
  session.change({ price: '2' });
  await pause();

  expect(server.saves).toBe(0);
  expect(session.current().stored.status).toBe('Available');
});

test.each([
  [['price'], 300_000],
  [[], 200_000],
])("another's edit stops the save, and keeping %j combines the two", async (kept, price) => {
  const { server, session } = listingOn('Available');
  server.write({ price: 200_000, bathrooms: 2, area: 900 });
  session.change({ price: '3000', area: '900', description: 'Quiet' });

  expect(await session.save()).toBe(false);
  expect(session.current().conflict).toMatchObject({
    clashes: ['price'],
    additions: ['bathrooms'],
  });

  session.combine(kept);
  expect(await session.save()).toBe(true);
  expect(server.listing.fields).toMatchObject({ price, bathrooms: 2, description: 'Quiet' });
});

test('edits brought back after a reload do not overwrite what was saved meanwhile', () => {
  const { server, session, open } = listingOn('Available');
  session.change({ price: '3000' });
  server.write({ price: 200_000 });

  expect(open().current().conflict.clashes).toEqual(['price']);
});

test("a draft is not published with another's changes unseen", async () => {
  const { server, session } = listingOn('Draft');
  server.write({ price: 1 });

  expect(await session.publish()).toBe(false);
  expect(session.current().conflict.additions).toEqual(['price']);
});

test.each(['offline', 'answer lost'])(
  'a save that fails (%s) is told, and is no conflict',
  async (fault) => {
    const { server, session } = listingOn('Draft');
    server.fault = fault;
    session.change({ price: '2000' });
    await pause();
    expect(session.current().failure).toBe('No connection.');

    server.fault = undefined;
    session.change({ price: '2500' });
    await pause();
    expect(server.listing.fields.price).toBe(250_000);
    expect(session.current().failure).toBeUndefined();
  },
);

test('a reference that is taken is an error of that field, and the rest is saved', async () => {
  const { server, session } = listingOn('Draft');
  session.change({ reference: 'TAKEN', area: '900' });
  await pause();

  expect(server.listing.fields).toMatchObject({ reference: null, area: 900 });
  expect(session.current().reading.problems).toEqual({
    reference: 'Another of your listings has this reference',
  });
});

test('an edit that is undone after its answer was lost is undone in the database too', async () => {
  const { server, session } = listingOn('Draft');
  server.fault = 'answer lost';
  session.change({ price: '2000' });
  await pause();
  server.fault = undefined;
  session.change({ price: '1000' });
  await pause();

  expect(server.listing.fields.price).toBe(100_000);
});
