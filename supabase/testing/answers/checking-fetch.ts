import { readFileSync } from 'node:fs';
import { mismatches, type Shape } from './shape';

let declared: Record<string, Shape> | undefined;

export const answerShapes = () =>
  (declared ??= JSON.parse(readFileSync(process.env.EFIE_TEST_ANSWERS ?? '', 'utf8')) as Record<
    string,
    Shape
  >);

/** A function's answer that an app would misread is a console error, which fails the test. */
export const checkingFetch: typeof fetch = async (address, init) => {
  const response = await fetch(address, init);
  const [, name = ''] = /\/rest\/v1\/rpc\/(\w+)/.exec(response.url) ?? [];
  const shape = name && response.status === 200 && answerShapes()[name];
  const faults = new Set(shape ? mismatches(shape, await response.clone().json(), name) : []);
  if (faults.size > 0) console.error(`Not as answers.types.ts declares: ${[...faults].join('; ')}`);
  return response;
};
