import { formatNumber, pluralise } from '@efie/shared-ui';
import { actions, type Action } from './actions';

export interface Outcome {
  asked: number;
  done: number;
  /** Why the work stopped early. */
  failure?: string;
}

/** What the lister is told. It is complete only if every listing was changed. */
export function describeOutcome(action: Action, { asked, done, failure }: Outcome) {
  const verb = actions[action].done;
  if (done === asked) {
    const subject = asked === 1 ? 'Listing' : pluralise(asked, 'listing');
    return { isComplete: true, message: `${subject} ${verb}` };
  }

  const progress = done
    ? `${formatNumber(done)} of ${pluralise(asked, 'listing')} ${verb}.`
    : `Nothing was ${verb}.`;
  const reason =
    action === 'Available'
      ? 'A listing is left as it is if someone has just changed it, or if it is a draft that lacks its rent period or lease term.'
      : 'A listing is left as it is if someone has just changed it.';
  return { isComplete: false, message: `${progress} ${failure ?? reason}` };
}
