// Loaded into `efie` before its own code. It sends the process a real SIGKILL at one exact step of a
// write to the folder store, which a kill from outside would hit only by luck.
import files from 'node:fs/promises';
import { syncBuiltinESMExports } from 'node:module';

// Such as "before rename" or "during writeFile 5".
const [moment, operation, occurrence = '1'] = process.env.KILL_AT.split(' ');
const real = files[operation];
let calls = 0;

files[operation] = async (path, second, ...rest) => {
  if (!String(path).includes('_staging') || ++calls < Number(occurrence)) {
    return real(path, second, ...rest);
  }
  if (moment === 'during') await real(path, second.subarray(0, second.length / 2));
  if (moment === 'after') await real(path, second, ...rest);
  process.kill(process.pid, 'SIGKILL');
};
syncBuiltinESMExports();
