import type { SiteChoices } from '@efie/contract/core';
import { z } from 'zod';
import { callAsVisitor } from '../call-as-visitor';
import type { SiteOptions } from '../site-options';
import { withinDeadline } from '../within-deadline';

const freshMilliseconds = 3000;
const patienceMilliseconds = 400;

const choicesSchema = z
  .object({
    logoUrl: z.string(),
    iconUrl: z.string(),
    colour: z.string().regex(/^#[0-9a-f]{6}$/),
    headline: z.string(),
    listsByInvitation: z.boolean(),
  })
  .partial();

/** Gives the function that reads what admins have chosen. A slow or silent database leaves the last answer. */
export function siteChoices(options: SiteOptions) {
  let known: SiteChoices = {};
  let askedAt = -Infinity;
  let answered: Promise<unknown> = Promise.resolve();

  async function ask() {
    const patience = { deadlineMilliseconds: freshMilliseconds };
    known = choicesSchema.parse(await callAsVisitor(options, 'site_choices', {}, patience));
  }

  return async () => {
    if (Date.now() - askedAt > freshMilliseconds) {
      askedAt = Date.now();
      answered = withinDeadline(ask(), patienceMilliseconds).catch(() => undefined);
    }
    await answered;
    return known;
  };
}
