import type { Page } from '@playwright/test';
import { expect, phone, routeOnce, sampleCredentials, test } from '../support';
import type { Site } from '../support/site-client';

const reviewsOn = (page: Page) => page.getByRole('region', { name: 'Reviews', exact: true });

/** Sold, so that it stays out of other tests' searches. */
async function ownListing(site: Site) {
  const { client } = await site.confirmedUser({ role: 'landlord' });
  const listing = client.from('properties').insert({ title: 'A reviewed house', status: 'Sold' });
  return (await listing.select('id').single().throwOnError()).data.id;
}

test.use(phone);

test('a review written before logging in is posted once, changed and removed', async ({
  page,
  site,
}) => {
  const [id, { email, password }] = await Promise.all([ownListing(site), site.confirmedUser()]);
  const reviews = reviewsOn(page);
  const text = reviews.getByRole('textbox', { name: 'Your review' });
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();

  await page.goto(`/properties/${id}`);
  await reviews.scrollIntoViewIfNeeded();
  await reviews.getByRole('radio', { name: '4 stars' }).check();
  await text.fill('<b>Quiet</b> street');
  await press('Submit Review');
  await reviews.getByRole('button', { name: 'Log in' }).click();
  await page.getByRole('main').getByLabel('Email', { exact: true }).fill(email);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await press('Continue');

  await expect(text).toHaveValue('<b>Quiet</b> street');
  await expect(reviews).toBeInViewport();
  await reviews.getByRole('button', { name: 'Submit Review' }).dblclick();
  await expect(reviews.getByRole('listitem')).toHaveText([/Sample Visitor.*<b>Quiet<\/b> street/]);

  await press('Edit review');
  await text.fill('Noisy on Sundays');
  await press('Save changes');
  await expect(reviews.getByRole('listitem')).toHaveText([/\(edited\)Noisy on Sundays/]);

  await press('Remove');
  await press('Remove review');
  await expect(reviews.getByText('No reviews yet.')).toBeVisible();
  await expect(reviews.getByRole('heading', { name: 'Write a review' })).toBeFocused();
  await expect(text).toBeEmpty();
});

test('reviews recover from a failure, come five to a page, and can be reported', async ({
  page,
  site,
  expectProblem,
}) => {
  expectProblem(/status of 400/);
  const admin = await site.supabase();
  await admin.auth.signInWithPassword(sampleCredentials('admin'));
  const featured = admin.from('property_moderation').select('property_id').eq('is_featured', true);
  const { data } = await featured.order('property_id').limit(1).single().throwOnError();
  const reviews = reviewsOn(page);

  await routeOnce(page, '**/rpc/listing_reviews*', (route) =>
    route.fulfill({ status: 400, json: {} }),
  );
  await page.goto(`/properties/${data.property_id}`);
  await reviews.scrollIntoViewIfNeeded();
  await expect(reviews.getByText('Failed to load reviews.')).toBeVisible();
  await reviews.getByRole('button', { name: 'Try again' }).click();
  await expect(reviews.getByRole('listitem')).toHaveCount(5);
  await expect(reviews.getByRole('button', { name: 'Previous' })).toBeDisabled();
  await reviews.getByRole('button', { name: 'Next' }).click();
  await expect(reviews.getByText(/^Page 2 of/)).toBeVisible();

  const details = crypto.randomUUID();
  await reviews
    .getByRole('button', { name: /^Report the review/ })
    .last()
    .click();
  await page.getByRole('radio', { name: 'It is not genuine' }).check();
  await page.getByRole('textbox', { name: /^Details/ }).fill(details);
  await page.getByRole('button', { name: 'Send report' }).click();
  await expect(page.getByText('Your report has been sent.')).toBeVisible();

  const stored = await admin
    .from('reports')
    .select('reason, review_id')
    .eq('details', details)
    .single();
  const review = await admin.from('reviews').select('is_sample').eq('id', stored.data.review_id);
  expect([stored.data.reason, review.data]).toEqual(['fake', [{ is_sample: true }]]);
});
