export interface TeamFile {
  team: string;
  name: string;
  text: string;
}

const definition = /^create (?:function|view|table|type|aggregate) (?:public|private)\.(\w+)/gm;
const bucketRow = /\('([a-z-]+)', '\1', (?:true|false)/g;
const sqlUse =
  /(?:(references|function|replace function|alter \w+|(?:insert|update|delete)[\w\s,]* on) )?\b(?:public|private)\.(\w+)/g;

const captures = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map(([, name = '']) => name);

/** A table can be open to foreign keys or to triggers, and closed to everything else. */
function usesInSql(text: string) {
  return [...text.replace(/--.*/g, '').matchAll(sqlUse)].map(([, context = '', name = '']) => {
    if (context === 'references') return { name, use: `references ${name}` };
    if (/^(replace|alter)/.test(context)) return { name, use: `changes ${name}` };
    return { name, use: context.endsWith(' on') ? `trigger on ${name}` : name };
  });
}

/** A plain word such as "agents" counts only where a name is expected. */
function usesInTypeScript(text: string) {
  const asked = captures(text, /(?:\.from\(|\.rpc\(|Tables\w*<)\s*'(\w+)'/g);
  const embedded = captures(text, /\.select\(\s*['`]([^'`]*)/g).flatMap((columns) =>
    captures(columns, /(\w+)(?:!\w+)?\s*\(/g),
  );
  const named = captures(text, /'([a-z]+[_-][\w-]+)'/g);
  const followed = captures(text, /table: '(\w+)'/g);
  return [
    ...[...asked, ...embedded, ...named].map((name) => ({ name, use: name })),
    ...followed.map((name) => ({ name, use: `live updates of ${name}` })),
  ];
}

/** Each use of another team's database object that its `interface.md` does not list. */
export function trespasses(files: TeamFile[]) {
  const owners = new Map<string, string>();
  const published = new Set<string>();
  const faults = new Set<string>();

  for (const { team, name: file, text } of files) {
    if (file.endsWith('interface.md')) {
      for (const use of captures(text, /`([\w -]+)`/g)) published.add(`${team} ${use}`);
    }
    if (!file.endsWith('.sql')) continue;
    for (const name of [...captures(text, definition), ...captures(text, bucketRow)]) {
      const owner = owners.get(name) ?? team;
      if (owner !== team) faults.add(`${file}: ${name} is defined by ${owner} too`);
      owners.set(name, owner);
    }
  }

  for (const { team, name: file, text } of files.filter(({ name }) => !name.endsWith('.md'))) {
    for (const { name, use } of (file.endsWith('.sql') ? usesInSql : usesInTypeScript)(text)) {
      const owner = owners.get(name) ?? team;
      if (owner === team || published.has(`${owner} ${use}`)) continue;
      faults.add(`${file}: ${owner} does not publish "${use}"`);
    }
  }
  return [...faults];
}
