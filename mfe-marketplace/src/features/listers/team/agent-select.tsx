import { SelectField } from '@efie/shared-ui';
import type { ComponentProps } from 'react';
import { useAgents } from './team-api';

/** It is there only for an agency's owner. */
export function AgentSelect(props: ComponentProps<typeof SelectField>) {
  const options = useAgents()?.map(({ id, name }) => ({ value: id, label: name }));
  return options && <SelectField {...props} options={options} />;
}

/** An address's `agent`, unless it cannot be one. */
export const agentIn = (query: URLSearchParams) =>
  /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/.exec(query.get('agent') ?? '')?.[0];
