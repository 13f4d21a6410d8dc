import { releaseUrl } from '@efie/contract/core';
import { expect, test } from '../support';

const alsoIn: Record<string, string[]> = {
  shell: ['\nreact-dom ', '\nworkbox-routing ', 'Inter Project Authors', 'SIL OPEN FONT LICENSE'],
  marketplace: ['\nleaflet ', 'Volodymyr Agafonkin'],
};

test('every release has the licences of what it bundles', async ({ request, site }) => {
  const { shell, remotes } = await site.registry();
  for (const release of [shell, ...remotes]) {
    const text = await (await request.get(releaseUrl(release, 'third-party-notices.txt'))).text();
    for (const words of ['\nlucide-react ', 'ISC License', ...(alsoIn[release.app] ?? [])]) {
      expect(text, release.app).toContain(words);
    }
  }
});
