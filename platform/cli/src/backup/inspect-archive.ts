import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { Parser, type ReadEntry } from 'tar';
import { versionFile } from '../data-version';
import { OperatorError } from '../operator-error';

/** What makes a folder a site: a version, keys and a database. */
export const essentialFiles = [versionFile, 'backend/keys.json', 'backend/database/PG_VERSION'];

const largestStampBytes = 1024 * 1024;

const leavesFolder = (path: string) =>
  /^([/\\]|[a-z]:)/i.test(path) || path.split(/[/\\]/).includes('..');

function faultOf({ path, type, linkpath = '' }: ReadEntry, earlierFiles: Set<string>) {
  // tar keeps a second name of one file as a link to the first.
  const isSecondName = type === 'Link' && earlierFiles.has(linkpath);
  if (leavesFolder(path)) return `${JSON.stringify(path)} is outside the data folder`;
  if (type === 'File' || type === 'Directory' || isSecondName) return undefined;
  return `${JSON.stringify(path)} is neither a file nor a folder`;
}

/** Reads a backup to its end, where gzip's checksum is, and writes nothing. Throws unless it is whole. */
export async function inspectArchive(archive: string) {
  const foreign = (reason: string) =>
    new OperatorError(`${archive} is not an Efie backup: ${reason}.`);
  const files = new Set<string>();
  const stamp: Buffer[] = [];
  let refusal: OperatorError | undefined;
  let isComplete = false;
  let isDamaged = false;

  const parser = new Parser({ strict: true, brotli: false, zstd: false });
  parser.on('error', () => (isDamaged = true)).on('eof', () => (isComplete = true));
  parser.on('entry', (entry: ReadEntry) => {
    const isStamp = entry.path === versionFile;
    if (isStamp !== (files.size === 0) || (isStamp && entry.size > largestStampBytes)) {
      refusal ??= foreign(`it does not begin with one ${versionFile}`);
    }
    const fault = faultOf(entry, files);
    if (fault) refusal ??= foreign(fault);
    if (entry.type !== 'Directory') files.add(entry.path);
    if (isStamp && !refusal) entry.on('data', (chunk) => stamp.push(chunk));
    entry.resume();
  });

  try {
    await pipeline(createReadStream(archive), createGunzip(), async (chunks) => {
      for await (const chunk of chunks) {
        if (!isComplete) parser.write(chunk as Buffer);
        if (refusal) throw refusal;
      }
    });
  } catch (error) {
    if (refusal) throw refusal;
    if (!(error as NodeJS.ErrnoException).code?.startsWith('Z_')) throw error;
    isDamaged = true;
  }

  if (files.size === 0) throw foreign('it is not a .tar.gz archive with files in it');
  if (isDamaged || !isComplete) throw new OperatorError(`${archive} is cut short or damaged.`);
  const missing = essentialFiles.find((file) => !files.has(file));
  if (missing) throw foreign(`it has no ${missing}`);
  return { fileCount: files.size, stamp: Buffer.concat(stamp).toString() };
}
