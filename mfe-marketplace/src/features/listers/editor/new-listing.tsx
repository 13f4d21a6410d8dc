import { Alert, Button, refusalMessage } from '@efie/shared-ui';
import { useEffect, useEffectEvent, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { useFormDraft } from '../../../shared/forms/use-form-draft';
import { editListingPath } from '../../../shared/paths';
import { EditorLayout } from './editor-layout';
import { useStartListingMutation } from './saving/editor-api';
import { unsavedCopy } from './saving/unsaved-copy';
import { PropertyStep } from './steps/property-step';
import { steps, type Step } from './steps/steps';
import type { Choices } from './types';
import { useShownErrors } from './use-shown-errors';
import { emptyValues, type ListingValues } from './values/listing-values';
import { readValues } from './values/read-values';

const [firstStep, secondStep] = steps;

/** The first step. Leaving it makes the draft, so merely opening the page leaves nothing behind. */
export function NewListing({ choices }: { choices: Choices }) {
  const navigate = useNavigate();
  const draft = useFormDraft<ListingValues>('listing:new');
  const [values, setValues] = useState({ ...emptyValues, ...draft.saved });
  const [start, { isLoading, error }] = useStartListingMutation();
  const reading = readValues(values, choices);
  const { form, errors, leave, check } = useShownErrors(reading.problems, firstStep);
  const change = (part: Partial<ListingValues>) => setValues((known) => ({ ...known, ...part }));

  const keep = useEffectEvent(draft.save);
  useEffect(() => keep(values), [values]);

  async function goTo(step: Step) {
    if (isLoading || check(firstStep)) return;
    const { data: stored } = await start({ key: draft.requestKey, fields: reading.changes });
    if (!stored) return;
    // After a lost answer the draft is an earlier attempt's, and these values are newer.
    unsavedCopy(stored.id).write({ values, stored });
    draft.clear();
    void navigate(editListingPath(stored.id, step.id), { replace: true });
  }

  return (
    <EditorLayout
      title="List a property"
      lead="Six short steps. Nobody sees it until you publish."
      listingForm={{ values, reading, choices, errors, change, leave }}
      formRef={form}
      step={firstStep}
      onStep={(step) => void goTo(step)}
      onSubmit={() => void goTo(secondStep)}
      notice={
        error && (
          <Alert tone="error">{refusalMessage(error, 'The draft could not be started.')}</Alert>
        )
      }
      buttons={
        <Button type="submit" busy={isLoading}>
          Continue
        </Button>
      }
    >
      <PropertyStep />
    </EditorLayout>
  );
}
