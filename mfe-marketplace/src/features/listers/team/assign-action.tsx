import { useHost } from '@efie/contract';
import { pluralise, RecordAction } from '@efie/shared-ui';
import { api, useApiDispatch } from '../../../api';
import { AgentSelect } from './agent-select';
import { useAgents, useAssignListingsMutation } from './team-api';

interface AssignActionProps {
  ids: number[];
  about: string;
  /** Who has them now, if that is one agent. */
  agent?: string;
  onDone?: () => void;
}

const batchSize = 100;

export function AssignAction({ ids, about, agent, onDone }: AssignActionProps) {
  const { toast } = useHost();
  const dispatch = useApiDispatch();
  const [assign] = useAssignListingsMutation();
  const listings = pluralise(ids.length, 'listing');
  if (!useAgents()) return null;

  async function assignAll(fields: { agent?: string }) {
    let outcome: { error?: object } = {};
    for (let start = 0; start < ids.length && !outcome.error; start += batchSize) {
      outcome = await assign({
        listing_ids: ids.slice(start, start + batchSize),
        agent: fields.agent ?? '',
      });
    }
    dispatch(api.util.invalidateTags(['Listings']));
    if (!outcome.error) onDone?.();
    return outcome;
  }

  return (
    <RecordAction
      label="Assign"
      about={about}
      question={`Assign ${listings}`}
      act={assignAll}
      done={`${listings} assigned.`}
      toast={toast}
    >
      <AgentSelect
        name="agent"
        label="Agent in charge"
        defaultValue={agent}
        hint="Open leads and upcoming viewings go to them too, and their published number replaces the last agent’s."
      />
    </RecordAction>
  );
}
