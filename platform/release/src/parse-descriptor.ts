import { serverFile, type Descriptor } from '@efie/contract/core';
import { descriptorSchema } from './descriptor-schema';
import { ReleaseError } from './release-error';

export const descriptorFile = 'descriptor.json';

/** Its team's migrations, which are for the operator. */
export const migrationsFile = 'migrations.json';

const isSourceMap = (file: string) => file.endsWith('.map');

export const isServed = (file: string) =>
  ![migrationsFile, serverFile].includes(file) && !isSourceMap(file);

export function parseDescriptor(text: string): Descriptor {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new ReleaseError('The descriptor is not JSON.');
  }
  const { data, error } = descriptorSchema.safeParse(json);
  if (data) return data;

  const faults = error.issues.map(({ path, message }) => `${path.join('.')} ${message}`.trim());
  throw new ReleaseError(`The descriptor is not valid: ${faults.join('; ')}.`);
}
