import { characterCount, formatNumber, storableText, type Choice } from '@efie/shared-ui';

/** A listing or, with `reviewId`, one of its reviews. */
export interface ReportSubject {
  listingId: number;
  reviewId?: number;
}

export interface ReportValues {
  reason: string;
  details: string;
}

const longestDetails = 1000;

const commonReasons = [
  { value: 'offensive', label: 'It is offensive' },
  { value: 'other', label: 'Something else' },
];

/** The values are those that the `reports` table accepts. */
export const reportReasons: Record<'listing' | 'review', Choice[]> = {
  listing: [
    { value: 'unavailable', label: 'It is no longer available' },
    { value: 'inaccurate', label: 'The price, fees or details are wrong' },
    { value: 'scam', label: 'It looks like a scam' },
    ...commonReasons,
  ],
  review: [
    { value: 'fake', label: 'It is not genuine' },
    { value: 'personal', label: 'It reveals personal information' },
    ...commonReasons,
  ],
};

function detailsProblem({ reason, details }: ReportValues) {
  const length = characterCount(storableText(details));
  if (length === 0 && reason === 'other') return 'Please say what is wrong';
  if (length <= longestDetails) return undefined;
  return `Details can have ${formatNumber(longestDetails)} characters, and these have ${formatNumber(length)}`;
}

export function reportProblems(values: ReportValues) {
  return {
    reason: values.reason ? undefined : 'Please choose a reason',
    details: detailsProblem(values),
  };
}
