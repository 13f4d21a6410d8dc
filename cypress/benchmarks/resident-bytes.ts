import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

/** Of a process and all that it started. */
export async function residentBytes(pid: number) {
  const { stdout } = await promisify(execFile)('ps', ['-A', '-o', 'pid=,ppid=,rss=']);
  const rows = stdout.split('\n').map((line) => line.trim().split(/\s+/).map(Number));
  const sizeOf = (wanted?: number): number =>
    rows.reduce(
      (total, [id, parent, kibibytes = 0]) =>
        total + (id === wanted ? kibibytes * 1024 : parent === wanted ? sizeOf(id) : 0),
      0,
    );
  return sizeOf(pid);
}
