import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { declaredShapes } from './answers/declared-shapes';
import { startPrivateBackend } from './private-backend';

/** Test files find it through the environment. Gives the function that stops it. */
export async function startSharedBackend() {
  const { url, publishableKey, secretKey, dataDir, stop } = await startPrivateBackend();
  process.env.EFIE_TEST_BACKEND = JSON.stringify({ url, publishableKey, secretKey });
  process.env.EFIE_TEST_ANSWERS = join(dataDir, 'answers.json');
  await writeFile(process.env.EFIE_TEST_ANSWERS, JSON.stringify(declaredShapes()));
  return stop;
}
