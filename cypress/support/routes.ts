import type { Access, Descriptor, PageData, RouteDeclaration } from '@efie/contract/core';
import { expect, type Page } from '@playwright/test';
import { sampleCredentials, type SampleAccount } from './sample-accounts';
import type { Site } from './site-client';

export interface Destination extends RouteDeclaration {
  app: string;
  release: string;
  address: string;
  /** The app whose tab fills the layout. */
  tabApp?: string;
}

/** A home for sale, whose page has every part: a map, and a mortgage estimate from another remote. */
export async function saleListing(site: Site) {
  const client = await site.supabase();
  const filters = { type: 'buy', search: 'East Legon', sort: 'price-asc' };
  const { data, error } = await client.rpc('search_page', { filters });
  if (error) throw error;

  const { listings } = (data as unknown as PageData<{ listings: { id: number; title: string }[] }>)
    .data;
  if (!listings[0]) throw new Error('The sample catalogue has no home for sale in East Legon.');
  return { ...listings[0], address: `/properties/${listings[0].id}` };
}

async function landlordsListingId(site: Site) {
  const client = await site.supabase();
  const { data } = await client.auth.signInWithPassword(sampleCredentials('landlord'));
  const own = client
    .from('properties')
    .select('id')
    .eq('owner_id', data.user?.id ?? '');
  return (await own.order('id').limit(1).single().throwOnError()).data.id;
}

/** Asking again gives the same payment, so every test may ask. */
async function seekersReceipt(site: Site, listingId: number) {
  const client = await site.supabase();
  await client.auth.signInWithPassword(sampleCredentials('seeker'));
  const subject = { purpose: 'reservation', subject_id: listingId };
  const quote = await client.rpc('payment_quote', subject).throwOnError();
  const { amount = 0 } = quote.data as { amount?: number };
  const order = { ...subject, shown_amount: amount, method: 'card' };
  const { data } = await client.rpc('make_payment', order).throwOnError();
  return `/payments/${(data as { reference: string }).reference}`;
}

async function firstAgentId(site: Site) {
  const agents = (await site.supabase()).from('agents').select('id');
  return (await agents.order('id').limit(1).single().throwOnError()).data.id;
}

/** Saving again changes nothing, so every test may save. */
async function adminsAgencyId(site: Site) {
  const client = await site.supabase();
  await client.auth.signInWithPassword(sampleCredentials('admin'));
  await client.rpc('save_agency', { name: 'Sample Agency' }).throwOnError();
  const { data } = await client.rpc('agency_team').throwOnError();
  return (data as { agencyId: number }).agencyId;
}

const tabSlots: Record<string, string> = {
  '/dashboard/:tab': 'dashboard.tab@1',
  '/admin/:tab': 'admin.tab@1',
};

/** The tabs that any app puts into a layout, each as a route of its own. */
function tabsOf(layout: RouteDeclaration, remotes: Descriptor[]) {
  return remotes.flatMap(({ app, widgets }) =>
    widgets
      .filter(({ slot }) => slot === tabSlots[layout.path])
      .map(({ id, access }) => ({
        ...layout,
        path: layout.path.replace(':tab', id),
        access:
          layout.access === 'admin' || !access || access === 'everyone' ? layout.access : access,
        tabApp: app,
      })),
  );
}

/** Every live route and tab, each with an address that opens it. */
export async function destinations(site: Site): Promise<Destination[]> {
  const { remotes } = await site.registry();
  const listing = await saleListing(site);
  const examples: Record<string, string> = {
    '/agents/:id': `/agents/${await firstAgentId(site)}`,
    '/properties/:id': listing.address,
    '/properties/:id/edit': `/properties/${await landlordsListingId(site)}/edit`,
    '/properties/:id/reserve': `${listing.address}/reserve`,
    '/payments/:reference': await seekersReceipt(site, listing.id),
    '/agencies/:id': `/agencies/${await adminsAgencyId(site)}`,
    '/areas/:slug': '/areas/accra',
    '/tour/:id': `/tour/${listing.id}`,
  };

  return remotes.flatMap(({ app, release, routes }) =>
    routes
      .flatMap((route) => (route.path in tabSlots ? tabsOf(route, remotes) : [route]))
      .map((route) => {
        const address = examples[route.path] ?? route.path;
        if (/[:*]/.test(address))
          throw new Error(`Give ${address} an example in support/routes.ts.`);
        return { ...route, app, release, address };
      }),
  );
}

const accountFor: Partial<Record<Access, SampleAccount>> = {
  'signed-in': 'seeker',
  landlord: 'landlord',
  admin: 'admin',
};

/** The sample account that may enter, or nothing for a route that needs none. */
export const accountNeeded = ({ access = 'everyone' }: RouteDeclaration) => accountFor[access];

/** Where the shell has mounted an app, as the page or as a widget in it. */
export const mountOf = (page: Page, app: string) =>
  page.getByRole('main').locator(`[data-app="${app}"]`);

export const failureNotices = (page: Page) =>
  page.getByRole('alert').filter({ hasText: 'is unavailable' });

/** The app's own page is showing, and not the shell's notice in its place. */
export async function expectPageOf(page: Page, app: string) {
  const heading = mountOf(page, app).getByRole('heading', { level: 1 });
  await expect(heading.filter({ hasNotText: 'is unavailable' })).toBeVisible();
}

/** The page is showing, and so is the heading of the tab in it, if it has one. */
export async function expectDestination(page: Page, { app, tabApp }: Destination) {
  await expectPageOf(page, app);
  if (!tabApp) return;
  const tab = mountOf(page, app).locator(`[data-app="${tabApp}"]`);
  await expect(tab.getByRole('heading', { level: 2 }).first()).toBeVisible();
}
