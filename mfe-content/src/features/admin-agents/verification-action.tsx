import { useHost } from '@efie/contract';
import { FactList, ReasonField, RecordAction } from '@efie/shared-ui';
import { BadgeCheck, BadgeX } from 'lucide-react';
import { useUnverifyAgentMutation, useVerifyAgentMutation, type AgentToVerify } from './agents-api';

export function VerificationAction({ agent }: { agent: AgentToVerify }) {
  const { id, name, licenceNumber, verifiedAt } = agent;
  const shared = { about: name, toast: useHost().toast };
  const [verify] = useVerifyAgentMutation();
  const [unverify] = useUnverifyAgentMutation();

  if (verifiedAt) {
    return (
      <RecordAction
        {...shared}
        danger
        label="Remove verification"
        icon={BadgeX}
        question="Remove this verification?"
        act={({ reason }) => unverify({ agent: id, reason })}
        done="Verification removed."
      >
        <p>
          The badge will go from the profile and listings of <strong>{name}</strong>.
        </p>
        <ReasonField reader="The agent" />
      </RecordAction>
    );
  }
  if (!licenceNumber) return null;

  return (
    <RecordAction
      {...shared}
      label="Verify"
      icon={BadgeCheck}
      question="Verify this agent?"
      act={() => verify({ agent: id, checked_name: name, checked_licence: licenceNumber })}
      done="Agent verified."
    >
      <p>First check with the Real Estate Agency Council that this licence is in this name.</p>
      <FactList
        layout="rows"
        facts={[
          { label: 'Name', value: name },
          { label: 'Licence number', value: licenceNumber },
        ]}
      />
    </RecordAction>
  );
}
