// A thread does not inherit the loader that reads TypeScript. The one for `import` would start
// another thread, and source maps would fill memory, for errors that leave here as data.
import { createRequire } from 'node:module';
import { register } from 'tsx/cjs/api';

const require = createRequire(import.meta.url);

// Any file without compiler options will do: a tsconfig.json in the working folder may be somebody else's.
process.env.TSX_TSCONFIG_PATH = require.resolve('../../../package.json');
register();
process.setSourceMapsEnabled(false);
await require('./serve-statements.ts').serveStatements();
