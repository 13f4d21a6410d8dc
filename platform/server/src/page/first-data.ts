import { encodeArguments, pageArguments, type FirstData } from '@efie/contract/core';
import { z } from 'zod';
import type { SiteOptions } from '../site-options';
import { withinDeadline } from '../within-deadline';
import type { MatchedRoute } from './match-route';

const deadlineMilliseconds = 1500;

const pageData = z.object({
  found: z.boolean(),
  title: z.string().nullish(),
  description: z.string().nullish(),
  image: z.string().nullish(),
  jsonLd: z.unknown().optional(),
  data: z.unknown().default(null),
});

/** Calls the route's page function as an anonymous visitor. Without it the page asks for itself. */
export async function fetchFirstData(
  { backend, config, log }: SiteOptions,
  { descriptor, route, parameters }: MatchedRoute,
  query: URLSearchParams,
): Promise<FirstData | null> {
  if (!route.data) return null;
  const name = route.data.function;
  const values = pageArguments(route.data.arguments ?? {}, parameters, query);
  const url = new URL(`/rest/v1/rpc/${name}`, config.siteUrl);
  url.search = new URLSearchParams(encodeArguments(values)).toString();

  try {
    const request = new Request(url, { headers: { apikey: backend.publishableKey } });
    const response = await withinDeadline(backend.fetch(request), deadlineMilliseconds);
    if (!response.ok) throw new Error(`status ${response.status}`);
    const result = pageData.parse(await response.json());
    return { app: descriptor.app, function: name, arguments: values, result };
  } catch (error) {
    log(
      `${route.path} was served without its first data, because ${name} failed: ${String(error)}`,
    );
    return null;
  }
}
