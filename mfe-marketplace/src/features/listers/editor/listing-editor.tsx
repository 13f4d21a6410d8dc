import { useHost } from '@efie/contract';
import { Button, IconButton, ui } from '@efie/shared-ui';
import { ArrowLeft } from 'lucide-react';
import { useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { ApprovalNotice } from '../approval/approval-notice';
import { editListingPath, listingPath } from '../../../shared/paths';
import { EditorLayout } from './editor-layout';
import { SaveNotices } from './saving/save-notices';
import { SaveStatus } from './saving/save-status';
import { useEditSession } from './saving/use-edit-session';
import { StepFields } from './steps/step-fields';
import { findStep, stepOf, steps, type Step } from './steps/steps';
import type { Choices, EditableListing } from './types';
import { useShownErrors } from './use-shown-errors';

export function ListingEditor({ opened, choices }: { opened: EditableListing; choices: Choices }) {
  const { toast } = useHost();
  const navigate = useNavigate();
  const [state, session] = useEditSession(opened, choices);
  const { stored, values, reading } = state;
  const step = findStep(useSearchParams()[0].get('step'));
  const { form, errors, leave, check } = useShownErrors(reading.problems, step);
  const [finishing, setFinishing] = useState<'save' | 'publish'>();
  const [previous, next] = [-1, 1].map((offset) => steps[steps.indexOf(step) + offset]);
  const isDraft = stored.status === 'Draft';
  const offersPublishing = !next && (isDraft || stored.status === 'Withdrawn');

  function goTo({ id }: Step) {
    void session.autosave();
    void navigate(editListingPath(stored.id, id));
  }

  async function finish(intent: 'save' | 'publish') {
    const faulty = check();
    if (faulty) return stepOf(faulty) === step ? undefined : goTo(stepOf(faulty));

    setFinishing(intent);
    const isSaved = await session[intent]();
    setFinishing(undefined);
    if (!isSaved) {
      if (!session.current().reading.problems.reference) return;
      leave('reference');
      return goTo(stepOf('reference'));
    }
    const { isPublic } = session.current().stored;
    if (intent === 'save' && (isPublic || !stored.isPublic)) {
      return toast.success('Your changes have been saved.');
    }
    toast.success(
      isPublic ? 'Your listing is live.' : 'Saved. It will be public once an admin allows it.',
    );
    void navigate(listingPath(stored.id));
  }

  return (
    <EditorLayout
      title={isDraft ? 'List a property' : 'Edit your listing'}
      lead={reading.changes.title ?? stored.fields.title}
      listingForm={{ values, reading, choices, stored, errors, leave, change: session.change }}
      formRef={form}
      step={step}
      onStep={goTo}
      onSubmit={() => next && !check(step) && goTo(next)}
      notice={
        <>
          {(!isDraft || offersPublishing) && <ApprovalNotice />}
          <SaveNotices state={state} session={session} places={choices.places} />
        </>
      }
      buttons={
        <>
          <SaveStatus state={state} />
          <div className={ui.row2}>
            {previous && (
              <IconButton
                label="Back"
                icon={ArrowLeft}
                variant="secondary"
                onClick={() => goTo(previous)}
              />
            )}
            {next && (
              <Button type="submit" variant={isDraft ? 'primary' : 'secondary'}>
                {isDraft ? 'Continue' : 'Next'}
              </Button>
            )}
            {!isDraft && (
              <Button busy={finishing === 'save'} onClick={() => void finish('save')}>
                Save changes
              </Button>
            )}
            {offersPublishing && (
              <Button
                variant="accent"
                busy={finishing === 'publish'}
                onClick={() => void finish('publish')}
              >
                Publish
              </Button>
            )}
          </div>
        </>
      }
    >
      <StepFields step={step} stored={stored} />
    </EditorLayout>
  );
}
