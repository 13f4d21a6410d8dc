import { LRUCache } from 'lru-cache';
import { SourceMap, type SourceMapPayload } from 'node:module';
import type { ReleaseName, ReleaseStore } from './release-store';

type SyntaxNode = { type: string; start: number; end: number } & Partial<
  Record<'id' | 'key', { name?: string } | null>
>;

const isNode = (value: unknown): value is SyntaxNode =>
  typeof (value as SyntaxNode | null)?.type === 'string';

/** The innermost function around an offset that has a name: its own, or its variable's or property's. */
function functionAt(node: SyntaxNode, offset: number, given?: string): string | undefined {
  const name = (node.id ?? node.key)?.name;
  const child = Object.values(node)
    .flat<unknown[]>()
    .find((each): each is SyntaxNode => isNode(each) && each.start <= offset && offset < each.end);
  const own = /Function|Method/.test(node.type) ? (name ?? given) : undefined;
  return (child && functionAt(child, offset, name)) ?? own;
}

async function trace(
  store: ReleaseStore,
  name: ReleaseName,
  file: string,
  line: number,
  column: number,
) {
  const stored = await store.readFile(name, `${file}.map`);
  if (!stored) return '';
  const payload = JSON.parse(stored.toString()) as SourceMapPayload;
  const origin = new SourceMap(payload).findEntry(line - 1, column - 1);
  if (!('originalSource' in origin)) return '';

  const { originalSource: fileName, originalLine, originalColumn } = origin;
  const text = payload.sourcesContent[payload.sources.indexOf(fileName)] ?? '';
  const { parse } = await import('@babel/parser');
  const { program } = parse(text, {
    sourceType: 'unambiguous',
    attachComment: false,
    plugins: fileName.endsWith('.ts') ? ['typescript'] : ['typescript', 'jsx'],
  });
  const offset = text.split('\n', originalLine).join('').length + originalLine + originalColumn;
  const place = `${fileName}:${originalLine + 1}:${originalColumn + 1}`;
  const within = functionAt(program as SyntaxNode, offset);
  return within ? `${within} (${place})` : place;
}

const traced = new LRUCache<string, string>({ max: 2000 });

/** Where in its sources a release's fault lies, from a detail such as `TypeError in main.js:1:20`. */
export async function traceFault(store: ReleaseStore, name: ReleaseName, detail: string) {
  const [place, file = '', line, column] = /(\S+\.js):(\d+):(\d+)$/.exec(detail) ?? [];
  if (!place) return undefined;
  const key = `${name.app} ${name.release} ${place}`;
  const source =
    traced.get(key) ??
    (await trace(store, name, file, Number(line), Number(column)).catch(() => undefined));
  traced.set(key, source);
  return source || undefined;
}
