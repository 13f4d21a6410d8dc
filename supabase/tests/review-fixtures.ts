import { anonymousClient, ownerQuery } from '../testing';

type Client = ReturnType<typeof anonymousClient>;

export const saveReview = (client: Client, listing_id: number, rating = 4, review_text = 'Good') =>
  client.rpc('save_review', { listing_id, rating, review_text });

export async function reviewsOf(listing_id: number, client = anonymousClient(), page = 1) {
  const call = client.rpc('listing_reviews', { listing_id, page }, { get: true });
  return (await call.throwOnError()).data;
}

/** Counts uses against a rate limit, as that many earlier senders would have. */
export const spendAllowance = (bucket: string, key: string, uses: number, query = ownerQuery) =>
  query(`select private.try_rate($1, $2, $3, '1 hour') from generate_series(1, $3)`, [
    bucket,
    key,
    uses,
  ]);
