import { Button, ChoiceGroup, ErrorState, pluralise, Skeleton, Spinner, ui } from '@efie/shared-ui';
import { countOutcomes, type PlannedRow } from '../plan/plan';
import { placeLabels } from '../plan/places';
import type { Sheet } from '../sheet/sheet';
import { LeftOut } from './left-out';
import { MissingValues } from './missing-values';
import { Panel } from './panel';
import { PlaceQuestions } from './place-questions';
import { RefusedRowsButton } from './refused-rows-button';
import { RowList } from './row-list';
import { Step, type FileProps, type SettingsProps } from './step';
import { usePlan } from './use-plan';

interface PreviewStepProps extends FileProps, SettingsProps {
  sheets: readonly Sheet[];
  onBack: () => void;
  onImport: (rows: PlannedRow[], labels: Map<number, string>) => void;
}

const statusChoices = [
  { value: 'draft', label: 'Save as drafts', description: 'Nothing goes on the market.' },
  {
    value: 'publish',
    label: 'Publish',
    description: 'New listings and this file’s drafts go live.',
  },
];

export function PreviewStep({ sheets, onChange, onBack, onImport, ...file }: PreviewStepProps) {
  const { fileName, table, settings } = file;
  const { portfolio, plan, isCurrent, hasFailed, retry } = usePlan(table, settings);
  const back = (
    <Button variant="ghost" onClick={onBack}>
      Back to the columns
    </Button>
  );

  function content() {
    if (hasFailed) {
      return (
        <ErrorState
          title="The preview could not be made"
          headingLevel={3}
          onRetry={retry}
          action={back}
        />
      );
    }
    if (!portfolio || !plan) {
      return (
        <>
          <Spinner label="Checking the rows" />
          <Skeleton height={320} />
        </>
      );
    }

    const labels = placeLabels(portfolio.places);
    const counts = countOutcomes(plan.rows);
    const writeCount = counts.new + counts.update;
    return (
      <>
        <MissingValues plan={plan} settings={settings} onChange={onChange} />
        <PlaceQuestions
          questions={plan.placeQuestions}
          places={portfolio.places}
          settings={settings}
          onChange={onChange}
        />
        <LeftOut {...file} sheets={sheets} />
        <Panel title="What each row will become">
          <RowList {...file} rows={plan.rows} labels={labels} />
        </Panel>
        <ChoiceGroup
          label="How should they be saved?"
          variant="cards"
          options={statusChoices}
          value={settings.publish ? 'publish' : 'draft'}
          onValueChange={(choice) => onChange({ publish: choice === 'publish' })}
        />
        <p role="status">
          {writeCount === 0 && 'There is nothing to import. '}
          {counts.refused > 0 &&
            `${pluralise(counts.refused, 'row')} with errors will be left out.`}
        </p>
        <div className={ui.row3}>
          {writeCount > 0 && (
            <Button busy={!isCurrent} onClick={() => onImport(plan.rows, labels)}>
              Import {pluralise(writeCount, 'listing')}
            </Button>
          )}
          <RefusedRowsButton {...file} rows={plan.rows} />
          {back}
        </div>
      </>
    );
  }

  return (
    <Step title="Check the preview" lead={`Step 2 of 2 · ${fileName} · Nothing is saved yet`}>
      {content()}
    </Step>
  );
}
