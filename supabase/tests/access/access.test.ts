import { titleOf } from './entries';
import { entries } from './list';
import { gapsIn } from './runner/coverage';
import { faultsOf } from './runner/run';
import { openStage } from './runner/stage';

let stage;
beforeAll(async () => {
  stage = await openStage();
});
afterAll(() => stage.stop());

test('every table, view, bucket and function has an entry', async () => {
  expect(await gapsIn(entries, stage)).toEqual([]);
});

test.each(entries.map((entry) => [titleOf(entry), entry]))('%s', async (_, entry) => {
  expect(await faultsOf(entry, stage)).toEqual([]);
});
