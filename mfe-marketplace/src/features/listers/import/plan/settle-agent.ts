import type { Colleague } from '../../team/team-api';
import type { Stated } from '../columns/fields';
import type { Listing } from '../stored/listing';
import { quoted } from '../values/cell-context';
import { fold } from '../values/text';
import type { Report } from './plan';

/** By their address, else their whole name, else some of its words in any order. */
function agentsCalled(text: string, agents: Colleague[]) {
  const words = fold(text).split(' ');
  const rules: ((agent: Colleague) => boolean)[] = [
    ({ email }) => email.toLowerCase() === text.toLowerCase(),
    ({ name }) => fold(name) === fold(text),
    ({ name }) => words.every((word) => fold(name).split(' ').includes(word)),
  ];
  return rules.map((fits) => agents.filter(fits)).find(({ length }) => length > 0) ?? [];
}

/**
 * Who is in charge of a row, when an agency's owner imports it. Without a column of its own that is
 * the row's contact, unless the listing has been given to someone else since.
 */
export function settleAgent(
  stated: Stated,
  stored: Listing | undefined,
  agents: Colleague[] | undefined,
  { warn }: Report,
) {
  const [owner] = agents ?? [];
  if (!agents || !owner) return undefined;
  const current = stored?.agent ?? owner;
  const isOpen = current === owner || stated.contactName !== stored?.contact?.name;
  const text = stated.agent ?? (isOpen ? (stated.contactName ?? stated.email) : undefined);
  if (!text) return current;

  const [found, rival] = agentsCalled(text, agents);
  if (found && !rival) return found;
  if (rival || stated.agent || (!stored && agents.length > 1)) {
    const cause = rival
      ? 'fits more than one agent, and their email would say which'
      : 'is not in your agency';
    warn(
      stated.agent ? 'agent' : 'contactName',
      `${quoted(text)} ${cause}. ${current === owner ? 'You are' : `${current.name} is`} in charge of it.`,
    );
  }
  return current;
}

/** Whom a row's phone number is published under, when the row names an agent and no contact. */
export const agentNamed = ({ agent }: Stated, agents: Colleague[] = []) =>
  agent &&
  (agentsCalled(agent, agents)[0]?.name ?? (agent.includes('@') ? undefined : agent.slice(0, 120)));
