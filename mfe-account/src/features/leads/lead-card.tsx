import { useHost } from '@efie/contract';
import {
  Badge,
  ButtonLink,
  CallButtons,
  formatDateTime,
  formatPhone,
  RecordAction,
  RecordCard,
  SelectField,
  TextArea,
  ui,
} from '@efie/shared-ui';
import { MessageSquareText, NotebookPen } from 'lucide-react';
import { Link } from 'react-router-dom';
import { failureMessage } from '../../shared/failure-message';
import type { Member } from '../agency/agency-api';
import { stages, useUpdateLeadMutation, type Lead } from './leads-api';
import styles from './leads.module.css';

const stageOptions = Object.entries(stages).map(([value, label]) => ({ value, label }));

export const agentOptions = (agents: Member[]) =>
  agents.map(({ id, name }) => ({ value: id, label: name }));

/** `agents` are those whom the reader can give it to. */
export function LeadCard({ lead, agents }: { lead: Lead; agents?: Member[] }) {
  const { link, toast } = useHost();
  const [update, { isLoading, originalArgs }] = useUpdateLeadMutation();
  const { id, name, phone, listingId, listingTitle, notes } = lead;
  const page = listingId && link('marketplace.listing@1', { id: listingId });
  const sent = isLoading ? originalArgs : undefined;

  async function change(changes: { stage?: string; agent?: string }) {
    const { error } = await update({ lead_id: id, ...changes });
    if (error) toast.error(failureMessage('Failed to update the lead', error));
    else toast.success('The lead is updated.');
  }

  const noteAnswer = () => void change({ stage: lead.stage === 'new' ? 'contacted' : lead.stage });

  return (
    <RecordCard
      title={name}
      facts={[phone && formatPhone(phone), lead.email, formatDateTime(lead.askedAt)]}
      badges={
        lead.isUnanswered && (
          <Badge tone="error" className={styles.unanswered}>
            Unanswered
          </Badge>
        )
      }
      actions={
        <>
          {phone && (
            <CallButtons
              name={name}
              phone={phone}
              onClick={lead.isUnanswered ? noteAnswer : undefined}
            />
          )}
          <ButtonLink
            to={`/dashboard/messages?conversation=${id}`}
            size="small"
            variant={lead.isUnanswered ? 'primary' : 'secondary'}
            icon={MessageSquareText}
            aria-label={`Reply to ${name}`}
          >
            Reply
          </ButtonLink>
          <RecordAction
            label="Save notes"
            button="Notes"
            about={name}
            icon={NotebookPen}
            question={`Notes on ${name}`}
            act={(fields) => update({ lead_id: id, notes: fields.notes })}
            done="The notes are saved."
            toast={toast}
          >
            <TextArea
              name="notes"
              label="Private notes"
              rows={5}
              defaultValue={notes ?? ''}
              hint="They never see these. Up to 2,000 characters."
            />
          </RecordAction>
        </>
      }
    >
      <div className={ui.stack1}>
        <strong>
          {page ? <Link to={page}>{listingTitle}</Link> : (listingTitle ?? lead.subject)}
        </strong>
        <p className={styles.message}>{lead.message}</p>
      </div>
      {notes && <p className={styles.notes}>{notes}</p>}
      <div className={styles.fields}>
        <SelectField
          label="Stage"
          options={stageOptions}
          value={sent?.stage ?? lead.stage}
          onChange={({ target }) => void change({ stage: target.value })}
        />
        {agents && (
          <SelectField
            label="Agent"
            options={agentOptions(agents)}
            value={sent?.agent ?? lead.agentId ?? ''}
            onChange={({ target }) => void change({ agent: target.value })}
          />
        )}
      </div>
    </RecordCard>
  );
}
