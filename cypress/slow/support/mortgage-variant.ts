import { readBuild } from '@efie/release';
import { variantOf } from '@efie/release/testing';
import { join } from 'node:path';
import { checkout } from '../../support/run-efie';

/** Today's mortgage as another release, whose calculator has the heading "Calculator <label>". */
export const mortgageVariant = async (label: string) =>
  variantOf(await readBuild(join(checkout, 'mfe-mortgage/dist')), label, {
    text: (text) => text.replaceAll('Mortgage Calculator', `Calculator ${label}`),
  });
