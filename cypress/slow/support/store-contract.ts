import { nothingLive, type LiveState, type ReleaseStore } from '@efie/release';
import { expect } from '@playwright/test';

export interface Place {
  /** Each call gives another client of the same store, as each server has. */
  open: () => ReleaseStore;
  /** Leaves what a publisher that was killed would. */
  abandonUpload: () => Promise<unknown>;
  /** How many files or objects hold releases' contents. */
  countFiles: () => Promise<number>;
}

const name = { app: 'mortgage', release: '1.0.0-a' };
const times = (count: number) => [...Array(count).keys()];
const filesOf = (text: string, count = 3) =>
  new Map(times(count).map((number) => [`${number}.js`, Buffer.from(text)]));
const textOf = async (store: ReleaseStore, file: string, release = name) =>
  (await store.readFile(release, file))?.toString();
const revision = (number: number, by = 'someone'): LiveState => ({
  ...nothingLive,
  revision: number,
  change: { at: new Date().toISOString(), by, action: 'promote', ...name },
});

/** What `ReleaseStore` promises, whatever it is made of. */
export const storeContract: Record<string, (place: Place) => Promise<void>> = {
  async 'a new store is empty'({ open }) {
    const store = open();
    expect(await store.readLive()).toEqual(nothingLive);
    expect(await store.readRevision(1)).toBeUndefined();
    expect(await store.listReleases()).toEqual([]);
    expect(await store.clearAbandoned(new Date())).toBe(0);
  },

  async 'files come back byte for byte, and nothing outside a release does'({ open }) {
    const files = new Map([
      ['picture.webp', Buffer.from(times(256))],
      ['empty.css', Buffer.alloc(0)],
    ]);
    expect(await open().addRelease(name, files)).toBe(true);

    const store = open();
    for (const [file, content] of files) expect(await store.readFile(name, file)).toEqual(content);
    expect(await store.listReleases()).toEqual([name]);
    for (const file of ['missing.js', '', '../1.0.0-a/empty.css']) {
      expect(await textOf(store, file)).toBeUndefined();
    }
    expect(await textOf(store, 'empty.css', { ...name, release: 'x/../1.0.0-a' })).toBeUndefined();
  },

  async 'of eight publishers at once, one wins with all its files'({ open, countFiles }) {
    const won = await Promise.all(
      times(8).map((each) => open().addRelease(name, filesOf(`${each}`))),
    );
    expect(won.filter(Boolean)).toHaveLength(1);
    expect(await open().addRelease(name, filesOf('late'))).toBe(false);

    for (const [file, text] of filesOf(`${won.indexOf(true)}`)) {
      expect(await open().readFile(name, file)).toEqual(text);
    }
    expect(await countFiles()).toBe(3);
  },

  async 'once its first file can be read, so can its last'({ open }) {
    const reader = open();
    const writing = open().addRelease(name, filesOf('whole', 60));
    await expect.poll(() => textOf(reader, '0.js'), { intervals: [0] }).toBe('whole');
    expect(await textOf(reader, '59.js')).toBe('whole');
    expect(await writing).toBe(true);
  },

  async 'a release that fails half way leaves nothing'({ open, countFiles }) {
    const files = filesOf('half', 20).set('../outside.js', Buffer.from('outside'));
    await expect(open().addRelease(name, files)).rejects.toThrow();
    expect(await open().listReleases()).toEqual([]);
    expect(await countFiles()).toBe(0);
  },

  async 'a removed release is gone for everyone, and its name is free'({ open, countFiles }) {
    const [store, other] = [open(), open()];
    const longerName = { ...name, release: `${name.release}b` };
    await store.addRelease(name, filesOf('first'));
    await store.addRelease(longerName, filesOf('kept'));
    expect(await textOf(other, '0.js')).toBe('first');

    await store.removeRelease(name);
    await store.removeRelease(name);
    expect(await textOf(other, '0.js')).toBeUndefined();
    expect(await other.listReleases()).toEqual([longerName]);
    expect(await countFiles()).toBe(3);

    expect(await store.addRelease(name, filesOf('second'))).toBe(true);
    expect(await textOf(other, '0.js')).toBe('second');
  },

  async 'only old, unfinished uploads are cleared'({ open, abandonUpload, countFiles }) {
    const store = open();
    await store.addRelease(name, filesOf('kept'));
    await abandonUpload();

    expect(await store.clearAbandoned(new Date(Date.now() - 3_600_000))).toBe(0);
    expect(await store.clearAbandoned(new Date(Date.now() + 3_600_000))).toBe(1);
    expect(await countFiles()).toBe(3);
    expect(await textOf(store, '2.js')).toBe('kept');
  },

  async 'of eight writers of each revision, exactly one wins'({ open }) {
    const writers = times(8).map(open);
    const reader = open();
    for (const number of times(7).slice(1)) {
      const won = await Promise.all(
        writers.map((store, each) => store.writeLive(revision(number, `${each}`))),
      );
      expect(won.filter(Boolean)).toHaveLength(1);
      const winner = { revision: number, change: { by: `${won.indexOf(true)}` } };
      expect(await reader.readLive()).toMatchObject(winner);
    }
    expect((await open().readLive()).revision).toBe(6);
    expect((await open().readRevision(3))?.revision).toBe(3);
  },
};
