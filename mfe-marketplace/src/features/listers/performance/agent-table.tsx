import { formatNumber, pluralise, Table, type TableColumn } from '@efie/shared-ui';
import { measureNames, measures, type AgentPerformance } from './performance-api';

function replyTime(minutes: number | null) {
  if (minutes === null) return '–';
  if (minutes < 90) return `${Math.max(minutes, 1)} min`;
  return minutes < 48 * 60
    ? pluralise(Math.round(minutes / 60), 'hour')
    : pluralise(Math.round(minutes / 1440), 'day');
}

const figure = (
  header: string,
  valueOf: (agent: AgentPerformance) => number,
): TableColumn<AgentPerformance> => ({
  header,
  numeric: true,
  cell: (agent) => formatNumber(valueOf(agent)),
});

const columns: TableColumn<AgentPerformance>[] = [
  { header: 'Agent', cell: ({ name }) => name },
  {
    header: 'Usual first reply',
    numeric: true,
    cell: ({ replyMinutes }) => replyTime(replyMinutes),
  },
  figure('Unanswered', ({ unanswered }) => unanswered),
  figure('Listings', ({ listings }) => listings),
  ...measureNames.map((name) => figure(measures[name], ({ counts }) => counts[name])),
];

export const AgentTable = ({ agents }: { agents: AgentPerformance[] }) => (
  <Table caption="By agent" columns={columns} rows={agents} rowKey={({ id }) => id} />
);
