import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '../support';
import { openFromHeader } from '../support/containment';
import { failureNotices, mountOf, saleListing } from '../support/routes';
import { siteClient } from '../support/site-client';
import { changeCalculatorHeading, editMortgage } from './support/edit-source';
import { hashFiles } from './support/hash-files';
import { test } from './support/test';

const others = {
  shell: 'shell',
  marketplace: 'mfe-marketplace',
  account: 'mfe-account',
  content: 'mfe-content',
};
const migration = '29990101000000_mortgage_calculation_notes';

async function changeMortgage(workspace) {
  await changeCalculatorHeading(workspace, 'A changed heading');
  const widget = 'features/estimate/estimate-widget.tsx';
  await editMortgage(workspace, widget, 'Mortgage estimate', 'A changed estimate');
  await writeFile(
    join(workspace, 'supabase/migrations', `${migration}.sql`),
    'alter table public.saved_calculations add column team_note text;',
  );
  await writeFile(
    join(workspace, 'supabase/migrations/29990101000001_content_unready.sql'),
    'select 1 / 0',
  );
}

test('a changed mortgage is released, and rolled back, on a running site with nothing else touched', async ({
  page,
  context,
  efie,
  workspace,
  dataFolder,
}) => {
  async function run(command: string) {
    const process = efie({ workspace, command: command.split(' ') });
    return { code: await process.exited, output: process.output() };
  }
  const othersFiles = () =>
    Promise.all(
      Object.entries(others).flatMap(([app, folder]) => [
        hashFiles(join(workspace, folder, 'dist')),
        hashFiles(join(dataFolder, 'releases', app)),
      ]),
    );
  const withoutMortgage = ({ shell, remotes }) => [
    shell,
    ...remotes.filter(({ app }) => app !== 'mortgage'),
  ];
  async function expectMortgage(tab, estimate, calculator) {
    await expect(mountOf(tab, 'mortgage').getByRole('heading')).toHaveText(estimate);
    await openFromHeader(tab, 'mortgage');
    await expect(tab.getByRole('heading', { level: 1 })).toHaveText(calculator);
    await expect(failureNotices(tab)).toHaveCount(0);
  }

  const site = siteClient(await efie({ workspace }).ready());
  const listing = site.url + (await saleListing(site)).address;
  const [before, filesBefore] = [await site.registry(), await othersFiles()];
  await page.goto(listing);

  await test.step('only mortgage is built, and it waits for its migration', async () => {
    await changeMortgage(workspace);
    const published = await run('release publish mortgage');
    expect(published.code, published.output).toBe(0);
    expect(published.output.match(/Building \S+/g)).toEqual(['Building mortgage']);

    const refused = await run('release promote mortgage latest');
    expect(refused).toEqual({ code: 3, output: expect.stringContaining(migration) });
    expect(await site.registry()).toEqual(before);

    // The command that the refusal names needs no checkout, and leaves other teams' files alone.
    const command = /"efie (db migrate mortgage \S+)"/.exec(refused.output)[1];
    expect((await run(`${command} --dry-run`)).output).toContain('add column team_note');
    expect(await run(command)).toEqual({ code: 0, output: `Applied      ${migration}.sql\n` });
    expect(await run('release promote mortgage latest')).toMatchObject({ code: 0 });
    const sql = `${site.url}/releases/mortgage/${command.split(' ').at(-1)}/migrations.json`;
    expect((await fetch(sql)).status).toBe(404);
  });

  await test.step('every other app is byte-identical', async () => {
    expect(await othersFiles()).toEqual(filesBefore);
    expect(withoutMortgage(await site.registry())).toEqual(withoutMortgage(before));
  });

  await test.step('the open tab loads more of its own release, and a new tab has the change', async () => {
    await expectMortgage(page, 'Mortgage estimate', 'Mortgage Calculator');
    const newTab = await context.newPage();
    await newTab.goto(listing);
    await expectMortgage(newTab, 'A changed estimate', 'A changed heading');
  });

  await test.step('a rollback restores it', async () => {
    expect(await run('release rollback mortgage')).toMatchObject({ code: 0 });
    await page.goto(listing);
    await expectMortgage(page, 'Mortgage estimate', 'Mortgage Calculator');
  });

  await test.step('building it again, unchanged, gives the same bytes', async () => {
    const build = join(workspace, 'mfe-mortgage', 'dist');
    const built = await hashFiles(build);
    await rm(build, { recursive: true });

    expect(await run('release publish mortgage')).toMatchObject({ code: 0 });
    expect(await hashFiles(build)).toEqual(built);
  });
});
