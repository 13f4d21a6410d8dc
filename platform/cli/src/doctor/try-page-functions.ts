import { encodeArguments, isPublicRoute, pageArguments } from '@efie/contract/core';
import { readDescriptor } from '@efie/release';
import { examplesOf, type AskAsVisitor } from '@efie/server';
import { openStore } from '../open-store';
import type { Settings } from '../settings';
import { messageOf, type Finding } from './finding';

function adviceFor(name: string, message: string) {
  return message === `permission denied for function ${name}`
    ? `Run: grant execute on function public.${name} to anon, authenticated;`
    : `Make the database as supabase/migrations has it, since ${name} fails with: ${message}`;
}

/** Asks for the data of each live public page, as a visitor's request would. */
export async function tryPageFunctions(settings: Settings, ask: AskAsVisitor): Promise<Finding> {
  const store = openStore(settings);
  const calls = new Map([['site_choices', {}]]);
  for (const [app, { current: release }] of Object.entries((await store.readLive()).apps)) {
    const routes = (await readDescriptor(store, { app, release }))?.routes ?? [];
    for (const route of routes.filter(isPublicRoute)) {
      if (!route.data) continue;
      const [parameters = {}] = await examplesOf(route, ask);
      const values = pageArguments(route.data.arguments ?? {}, parameters, new URLSearchParams());
      calls.set(route.data.function, encodeArguments(values));
    }
  }

  const change: string[] = [];
  for (const [name, values] of calls)
    await ask(name, values).catch((error: unknown) =>
      change.push(adviceFor(name, messageOf(error))),
    );
  const found = `${calls.size - change.length} of their ${calls.size} functions answer a visitor.`;
  return { found, change };
}
