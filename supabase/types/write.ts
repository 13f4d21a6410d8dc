import { writeFile } from 'node:fs/promises';
import { startPrivateBackend } from '../testing/private-backend';
import { generateTypes, typesFile } from './generate';

const backend = await startPrivateBackend();
try {
  await writeFile(typesFile, await generateTypes(backend.ownerQuery));
  console.log(`Wrote ${typesFile}`);
} finally {
  await backend.stop();
}
