import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '../support';
import { siteClient } from '../support/site-client';
import { changeCalculatorHeading } from './support/edit-source';
import { hashFiles } from './support/hash-files';
import { test } from './support/test';

const others = {
  shell: 'shell',
  marketplace: 'mfe-marketplace',
  account: 'mfe-account',
  content: 'mfe-content',
};

const appsBuilt = (run) => [...run.output().matchAll(/Building (\S+)/g)].map(([, app]) => app);

test('a change to mortgage goes live and leaves every other app byte-identical', async ({
  page,
  efie,
  workspace,
  dataFolder,
}) => {
  const othersFiles = () =>
    Promise.all(
      Object.entries(others).flatMap(([app, folder]) => [
        hashFiles(join(workspace, folder, 'dist')),
        hashFiles(join(dataFolder, 'releases', app)),
      ]),
    );
  const mortgageBuild = join(workspace, 'mfe-mortgage', 'dist');

  const first = efie({ workspace });
  const before = await siteClient(await first.ready()).registry();
  const filesBefore = await othersFiles();
  await first.stop();

  await changeCalculatorHeading(workspace, 'A changed heading');
  const second = efie({ workspace });
  const site = siteClient(await second.ready());

  expect(appsBuilt(second)).toEqual(['mortgage']);
  expect(await othersFiles()).toEqual(filesBefore);
  const after = await site.registry();
  const withoutMortgage = ({ shell, remotes }) => [
    shell,
    ...remotes.filter(({ app }) => app !== 'mortgage'),
  ];
  expect(withoutMortgage(after)).toEqual(withoutMortgage(before));

  await page.goto(`${site.url}/mortgage`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('A changed heading');
  await page.close();
  await second.stop();

  await test.step('building it again, unchanged, gives the same bytes', async () => {
    const built = await hashFiles(mortgageBuild);
    await rm(mortgageBuild, { recursive: true });
    const third = efie({ workspace });

    expect(await siteClient(await third.ready()).registry()).toEqual(after);
    expect(appsBuilt(third)).toEqual(['mortgage']);
    expect(await hashFiles(mortgageBuild)).toEqual(built);
  });
});
