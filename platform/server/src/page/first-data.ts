import { encodeArguments, pageArguments, type FirstData } from '@efie/contract/core';
import { z } from 'zod';
import { callAsVisitor } from '../call-as-visitor';
import type { SiteOptions } from '../site-options';
import type { MatchedRoute } from './match-route';

const deadlineMilliseconds = 1500;

const pageData = z.object({
  found: z.boolean(),
  title: z.string().nullish(),
  description: z.string().nullish(),
  image: z.string().nullish(),
  leadImage: z.string().nullish(),
  jsonLd: z.unknown().optional(),
  data: z.unknown().default(null),
});

/** Calls the route's page function as an anonymous visitor. Without it the page asks for itself. */
export async function fetchFirstData(
  site: SiteOptions,
  { descriptor, route, parameters }: MatchedRoute,
  query: URLSearchParams,
): Promise<FirstData | null> {
  if (!route.data) return null;
  const name = route.data.function;
  const values = pageArguments(route.data.arguments ?? {}, parameters, query);

  try {
    const answer = await callAsVisitor(site, name, encodeArguments(values), deadlineMilliseconds);
    const result = pageData.parse(answer);
    return { app: descriptor.app, function: name, arguments: values, result };
  } catch (error) {
    site.log(
      `${route.path} was served without its first data, because ${name} failed: ${String(error)}`,
    );
    return null;
  }
}
