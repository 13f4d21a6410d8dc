// A thread does not inherit the loader that reads TypeScript.
import { register } from 'tsx/esm/api';

register({ tsconfig: false });
await import('./serve-statements.ts');
