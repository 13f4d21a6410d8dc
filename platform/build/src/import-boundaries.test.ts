import { execFileSync } from 'node:child_process';
import { workspaceRoot } from './app';

// In a process of its own, because ESLint loads its configuration in ways that Jest does not allow.
const script = `
  import { ESLint } from 'eslint';
  import typescript from 'typescript-eslint';
  const eslint = new ESLint({ overrideConfig: typescript.configs.disableTypeChecked });
  const results = [];
  for (const [filePath, code] of JSON.parse(process.argv[1])) {
    const [{ messages }] = await eslint.lintText(code, { filePath });
    results.push(messages.some(({ ruleId }) => /^efie|restricted-imports/.test(ruleId)));
  }
  console.log(JSON.stringify(results));
`;

const page = 'mfe-mortgage/src/features/example/page.tsx';
const marketplace = (path) => `mfe-marketplace/src/${path}/example.ts`;
const cases = [
  [marketplace('shared'), "import '../features/seekers/tour/types';", true],
  [marketplace('features/seekers/tour'), "import '../../listers/fields/field-types';", true],
  [marketplace('features/seekers/reviews'), "import '../listing/availability';", true],
  [marketplace('features/seekers/reports'), "await import('../tour/tour-page');", true],
  [marketplace('features/listers/editor'), "import '../../seekers/tour/types';", false],
  [page, "import '@efie/marketplace';", true],
  [page, "import '../../../../mfe-account/src/api';", true],
  [page, "await import('../../../../shell/src/store');", true],
  [page, "export * from '@efie/server';", true],
  [page, "import '@efie/supabase/embedded';", true],
  [page, "import { useBlocker } from 'react-router-dom';", true],
  [page, "import { createClient } from '@supabase/supabase-js';", true],
  ['shell/src/example.ts', "import '@efie/mortgage';", true],
  ['shared-ui/src/example.ts', "import '@efie/contract';", true],
  ['platform/server/src/example.ts', "import '@efie/supabase/types';", true],
  [page, "import { Link, type To } from 'react-router-dom';", false],
  [page, "import '@efie/shared-ui/phone'; import '@efie/contract'; import '../../api';", false],
  [page, "import type { Tables } from '@efie/supabase/types';", false],
];

test('lint refuses each import that crosses a boundary, and no other', () => {
  const output = execFileSync(
    process.execPath,
    ['--input-type=module', '--eval', script, JSON.stringify(cases)],
    { cwd: workspaceRoot, encoding: 'utf8' },
  );
  const refused = JSON.parse(output);

  expect(cases.map(([file, code], index) => [file, code, refused[index]])).toEqual(cases);
});
