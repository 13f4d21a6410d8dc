import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { workspaceRoot } from './app';

const open =
  /^(MIT(-0)?|ISC|0BSD|BSD-[23]-Clause|Apache-2\.0|BlueOak-1\.0\.0|OFL-1\.1|LGPL-3\.0-or-later|Unlicense|CC0-1\.0|CC-BY-4\.0)$/;

test('every package that a site can ship is under an open licence', () => {
  const { packages } = JSON.parse(readFileSync(join(workspaceRoot, 'package-lock.json'), 'utf8'));
  const shipped = Object.entries(packages).filter(
    ([path, { dev, link }]) => path.includes('node_modules/') && !dev && !link,
  );
  const isOpen = (licence = '') =>
    licence
      .replace(/[()]/g, '')
      .split(/ AND | OR /)
      .every((name) => open.test(name));

  expect(shipped.length).toBeGreaterThan(100);
  expect(shipped.filter(([, { license }]) => !isOpen(license)).map(([path]) => path)).toEqual([]);
});
