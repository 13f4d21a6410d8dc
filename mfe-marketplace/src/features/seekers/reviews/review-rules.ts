import { characterCount, formatNumber, storableText } from '@efie/shared-ui';

export interface ReviewValues {
  /** Empty until one is chosen. */
  rating: string;
  text: string;
}

export const ratings = [1, 2, 3, 4, 5];
const longestReview = 2000;

export const reviewDraftName = (listingId: number) => `review:${listingId}`;

function textProblem(text: string) {
  const length = characterCount(storableText(text));
  if (length === 0) return 'Review text is required';
  if (length <= longestReview) return undefined;
  return `A review can have ${formatNumber(longestReview)} characters, and this has ${formatNumber(length)}`;
}

export function reviewProblems({ rating, text }: ReviewValues) {
  return {
    rating: ratings.includes(Number(rating))
      ? undefined
      : 'Please select a rating between 1 and 5 stars',
    text: textProblem(text),
  };
}
