import { encodeArguments, pageArguments, type FirstData } from '@efie/contract/core';
import { z } from 'zod';
import { callAsVisitor, DatabaseUnavailableError } from '../call-as-visitor';
import type { LiveSite } from '../live/live-site';
import type { MatchedRoute } from './match-route';

const deadlineMilliseconds = 1500;

export const pageData = z.object({
  found: z.boolean(),
  title: z.string().nullish(),
  description: z.string().nullish(),
  image: z.string().nullish(),

  jsonLd: z.unknown().optional(),
  data: z.unknown().default(null),
});

/** Calls the route's page function as an anonymous visitor. Without it the page asks for itself. */
export async function fetchFirstData(
  site: LiveSite,
  { descriptor, route, parameters }: MatchedRoute,
  query: URLSearchParams,
  signal: AbortSignal,
): Promise<{ firstData: FirstData | null; isUnavailable?: boolean }> {
  if (!route.data) {
    const needsLogins = (route.access ?? 'everyone') !== 'everyone';
    const health = needsLogins && (await site.askDatabase());
    return { firstData: null, isUnavailable: health === 'unreachable' || health === 'reopening' };
  }
  const name = route.data.function;
  const values = pageArguments(route.data.arguments ?? {}, parameters, query);

  try {
    const answer = await callAsVisitor(site, name, encodeArguments(values), {
      deadlineMilliseconds,
      signal,
    });
    const result = pageData.parse(answer);
    return { firstData: { app: descriptor.app, function: name, arguments: values, result } };
  } catch (error) {
    if (!signal.aborted) {
      site.log(
        `${route.path} was served without its first data, because ${name} failed: ${String(error)}`,
      );
    }
    return { firstData: null, isUnavailable: error instanceof DatabaseUnavailableError };
  }
}
