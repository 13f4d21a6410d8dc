import { useAuth, useHost } from '@efie/contract';
import {
  Button,
  RecordFilters,
  RecordList,
  SelectField,
  TabHeading,
  useListAddress,
} from '@efie/shared-ui';
import { Contact, Download } from 'lucide-react';
import { useTransition } from 'react';
import { useNavigate } from 'react-router-dom';
import { withStore } from '../../with-store';
import { useOwnAgencyQuery } from '../agency/agency-api';
import { exportLeads } from './export-leads';
import { agentOptions, LeadCard } from './lead-card';
import { stages, useLeadsQuery } from './leads-api';
import styles from './leads.module.css';

const views = { open: 'Open', unanswered: 'Unanswered', ...stages, all: 'All' };
const empty = {
  icon: Contact,
  title: 'No leads here',
  text: 'Each enquiry that you receive is a lead.',
};

function LeadsTab() {
  const { supabase, toast } = useHost();
  const navigate = useNavigate();
  const address = useListAddress(views);
  const { agency } = useOwnAgencyQuery(undefined).data ?? {};
  const userId = useAuth().user?.id;
  const agents = agency?.ownerId === userId ? agency?.members : undefined;
  const agent = agents?.find(({ id }) => id === address.parameters.get('agent'))?.id;
  const result = useLeadsQuery({ ...address.query, agent });
  const [isExporting, startExport] = useTransition();

  const save = () =>
    supabase()
      .then(exportLeads)
      .catch(() => toast.error('The leads could not be exported. Please try again.'));
  const show = (name: string, value: string) =>
    void navigate(address.addressWith(name, value || undefined));

  return (
    <div className={styles.list}>
      <TabHeading
        title="Leads"
        action={
          <Button
            variant="secondary"
            size="small"
            icon={Download}
            busy={isExporting}
            onClick={() => startExport(save)}
          >
            Export all
          </Button>
        }
      />
      <RecordFilters
        address={{ ...address, views: {} }}
        searchLabel="Name, number, listing or notes"
      />
      <div className={styles.fields}>
        <SelectField
          label="Show"
          options={Object.entries(views).map(([value, label]) => ({ value, label }))}
          value={address.query.show}
          onChange={({ target }) => show('show', target.value)}
        />
        {agents && (
          <SelectField
            label="Leads of"
            options={agentOptions(agents)}
            value={agent ?? ''}
            onChange={({ target }) => show('agent', target.value)}
          >
            <option value="">All agents</option>
          </SelectField>
        )}
      </div>
      <RecordList address={address} result={result} noun="lead" empty={empty}>
        {(lead) => <LeadCard key={lead.id} lead={lead} agents={agents} />}
      </RecordList>
    </div>
  );
}

export default withStore(LeadsTab);
