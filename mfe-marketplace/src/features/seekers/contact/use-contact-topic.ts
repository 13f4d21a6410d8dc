import { pageArguments } from '@efie/contract';
import { useSearchParams } from 'react-router-dom';
import { useContactPageQuery } from './get-contact-page';
import type { ContactTopic } from './types';

const support: ContactTopic = { listing: null, agent: null };

/** The listing or agent that the address names. `topic` is missing until they are loaded. */
export function useContactTopic() {
  const [query] = useSearchParams();
  const asked = pageArguments({ property: 'query.property', agent: 'query.agent' }, {}, query);
  const isGeneral = !asked.property && !asked.agent;
  const { currentData, isFetching, refetch } = useContactPageQuery(asked, { skip: isGeneral });
  const topic = isGeneral ? support : currentData?.data;

  return {
    topic,
    isFetching,
    refetch,
    isListingMissing: Boolean(asked.property) && !topic?.listing,
    isAgentMissing: !asked.property && Boolean(asked.agent) && !topic?.agent,
  };
}
