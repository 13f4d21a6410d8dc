import { randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

export interface Mail {
  to: string;
  subject: string;
  text: string;
}

export interface ReceivedMail extends Mail {
  receivedAt: string;
  /** The addresses in the text, for a test or a script to follow. */
  links: string[];
}

export interface Inbox {
  deliver: (mail: Mail) => Promise<void>;
  /** Newest first. */
  list: () => Promise<ReceivedMail[]>;
}

const mostKept = 500;

export const linkPattern = /(https?:\/\/[^\s<>"]*[^\s<>".,)])/g;

/** Where mail goes while there is no mail server: one file a message. */
export function folderInbox(folder: string): Inbox {
  async function newestFirst() {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    const names = await readdir(folder);
    return names
      .filter((name) => name.endsWith('.json'))
      .sort()
      .reverse();
  }

  return {
    async deliver({ to, subject, text }) {
      const oldest = (await newestFirst()).slice(mostKept - 1);
      await Promise.all(oldest.map((name) => rm(join(folder, name), { force: true })));

      const links = text.match(linkPattern) ?? [];
      const mail: ReceivedMail = { to, subject, text, links, receivedAt: new Date().toISOString() };
      const path = join(folder, `${Date.now()}-${randomUUID()}`);
      await writeFile(path, JSON.stringify(mail));
      await rename(path, `${path}.json`);
    },

    async list() {
      const read = (name: string) => readFile(join(folder, name), 'utf8').catch(() => '');
      const texts = await Promise.all((await newestFirst()).map(read));
      return texts.filter(Boolean).map((text) => JSON.parse(text) as ReceivedMail);
    },
  };
}
