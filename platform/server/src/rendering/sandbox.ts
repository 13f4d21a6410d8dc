import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFile, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { Agent, request, type IncomingMessage } from 'node:http';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { withinDeadline } from '../within-deadline';

export type Code = string | Buffer;

const startDeadlineMilliseconds = 10_000;
const heapMegabytes = 128;
/** V8 reserves half of this for code, and uses little of it. */
const memoryMegabytes = 1024;
const largestAnswerBytes = 2_000_000;

/** A worker has only what this grants it: no binding, so no file or setting, and no address. */
const configFor = (files: string[]) => `
using Workerd = import "/workerd/workerd.capnp";
const config :Workerd.Config = (
  v8Flags = ["--max-old-space-size=${heapMegabytes}", "--min-semi-space-size=16", "--max-semi-space-size=16"],
  sockets = [(name = "jobs", address = "127.0.0.1:0", http = (), service = "renderer")],
  services = [
    (name = "internet", network = (allow = [])),
    (name = "renderer", worker = (
      compatibilityDate = "2025-01-01",
      modules = [${files.map((file) => `(name = "${file}", esModule = embed "${file}")`).join()}],
    )),
  ],
);`;

async function writeWorker(folder: string, bundles: Code[]) {
  const names = bundles.map((_code, index) => `bundle${index}`);
  const imports = names.map((name) => `import ${name} from '${name}.js';`);
  const files = new Map<string, readonly Code[]>([
    ['bundles.js', [...imports, `export default [${names.join()}];`]],
    ...bundles.map(
      (code, index) =>
        [`${names[index]}.js`, ['export default (module, require) => {', code, '\n};']] as const,
    ),
  ]);
  await copyFile(new URL('worker.js', import.meta.url), join(folder, 'worker.js'));
  await writeFile(join(folder, 'config.capnp'), configFor(['worker.js', ...files.keys()]));
  for (const [file, content] of files) await writeFile(join(folder, file), content);
}

// Buffers lie outside V8's heap, hence the second limit. The shell outlives a site that is killed,
// just long enough to end workerd, which Windows does unasked.
const watched = `ulimit -d ${memoryMegabytes * 1024}; ulimit -c 0; "$@" & exec 2>&- 3>&-; read _; kill -9 $!; wait`;

function spawnWorkerd(config: string) {
  const { default: program } = createRequire(import.meta.url)('workerd') as { default: string };
  const words = ['serve', config, '--control-fd=3'];
  const isWindows = process.platform === 'win32';
  const child = spawn(
    isWindows ? program : '/bin/sh',
    isWindows ? words : ['-c', watched, 'sh', program, ...words],
    { env: {}, stdio: ['pipe', 'ignore', 'pipe', 'pipe'], detached: !isWindows },
  );
  const [input, , errors, control] = child.stdio;
  const closed = once(child, 'close');
  async function stop() {
    if (isWindows) child.kill();
    input?.destroy();
    await closed.catch(() => undefined);
  }

  async function port() {
    let complaint = '';
    errors?.on(
      'data',
      (chunk: Buffer) => (complaint = (complaint + chunk.toString()).slice(0, 300)),
    );
    for await (const line of createInterface(control as Readable)) {
      return (JSON.parse(line) as { port: number }).port;
    }
    await stop();
    throw new Error(`workerd did not start: ${complaint.replace(/\s+/g, ' ').trim()}`);
  }
  return {
    port: Promise.race([port(), closed.then(() => new Promise<never>(() => undefined))]),
    stop,
  };
}

/** Runs server bundles in a workerd process of their own. A job names each by its place in the list. */
export async function startSandbox(bundles: Code[]) {
  const folder = await mkdtemp(join(tmpdir(), 'efie-renderer-'));
  let workerd: ReturnType<typeof spawnWorkerd> | undefined;
  try {
    await writeWorker(folder, bundles);
    workerd = spawnWorkerd(join(folder, 'config.capnp'));
    const port = await withinDeadline(workerd.port, startDeadlineMilliseconds);
    const agent = new Agent({ keepAlive: true, timeout: 2000 });

    async function send(message: object) {
      const outgoing = request({ host: '127.0.0.1', port, method: 'POST', agent });
      outgoing.end(JSON.stringify(message));
      const [answer] = (await once(outgoing, 'response')) as [IncomingMessage];
      if (!(Number(answer.headers['content-length']) <= largestAnswerBytes)) {
        throw new Error('its markup is too large');
      }
      return {
        ok: answer.statusCode === 200,
        text: Buffer.concat(await answer.toArray()).toString(),
      };
    }
    return { send, stop: workerd.stop };
  } catch (error) {
    await workerd?.stop();
    throw error;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

export type Sandbox = Awaited<ReturnType<typeof startSandbox>>;

/** Why this machine cannot run the renderer, if it cannot. */
export const sandboxFault = () =>
  startSandbox([]).then(
    ({ stop }) => stop().then(() => undefined),
    (error: Error) => error.message,
  );
