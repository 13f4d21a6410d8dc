import { useHost } from '@efie/contract';
import { Alert, Button, pluralise, refusalMessage, ui } from '@efie/shared-ui';
import { useEffect, useEffectEvent, useState, useTransition } from 'react';
import { useNavigate } from 'react-router-dom';
import { useFormDraft } from '../../../shared/forms/use-form-draft';
import { editListingPath } from '../../../shared/paths';
import { pictureKinds } from '../photos/picture-kinds';
import { useUploads } from '../photos/uploads/use-uploads';
import { PasteBox } from './advert/paste-box';
import { usePasted, type PastedAdvert } from './advert/use-pasted';
import { EditorLayout } from './editor-layout';
import { useStartListingMutation } from './saving/editor-api';
import { unsavedCopy } from './saving/unsaved-copy';
import { PropertyStep } from './steps/property-step';
import { findStep, steps, type Step } from './steps/steps';
import type { Choices } from './types';
import { useShownErrors } from './use-shown-errors';
import { emptyValues, type ListingValues } from './values/listing-values';
import { readValues } from './values/read-values';

const [firstStep, secondStep] = steps;

/** The first step. Leaving it makes the draft, so merely opening the page leaves nothing behind. */
export function NewListing({ choices }: { choices: Choices }) {
  const { link, toast } = useHost();
  const navigate = useNavigate();
  const uploads = useUploads();
  const draft = useFormDraft<ListingValues>('listing:new');
  const [typed, setTyped] = useState({ ...emptyValues, ...draft.saved });
  const [adverts, setAdverts] = useState<PastedAdvert[]>([]);
  const [pictured, setPictured] = useState(0);
  const pasted = usePasted(choices.places, (found) => {
    setAdverts(found);
    setPictured(0);
  });
  const [start, { error }] = useStartListingMutation();
  const [isBusy, startSaving] = useTransition();

  // One advert takes the form over, and what was typed comes back if the box is emptied.
  const hasSeveral = adverts.length > 1;
  const values = adverts[0]?.values ?? typed;
  const reading = readValues(values, choices);
  const { form, errors, leave, check } = useShownErrors(reading.problems, firstStep);
  const changeAdvert = (index: number, part: Partial<ListingValues>) =>
    setAdverts((all) =>
      all.map((each, at) =>
        at === index ? { ...each, values: { ...each.values, ...part } } : each,
      ),
    );
  const change = (part: Partial<ListingValues>) =>
    adverts[0] ? changeAdvert(0, part) : setTyped((known) => ({ ...known, ...part }));

  const keep = useEffectEvent(draft.save);
  useEffect(() => keep(hasSeveral ? typed : values), [hasSeveral, typed, values]);

  /** Gives the drafts' ids, or nothing if one could not be made. Trying again makes each once. */
  async function makeDrafts(all: Pick<PastedAdvert, 'key' | 'values'>[]) {
    const ids = [];
    for (const each of all) {
      const { data: stored } = await start({
        key: each.key,
        fields: readValues(each.values, choices).changes,
      });
      if (!stored) return undefined;
      // After a lost answer the draft is an earlier attempt's, and these values are newer.
      unsavedCopy(stored.id).write({ values: each.values, stored });
      ids.push(stored.id);
    }
    const listingId = ids[pictured];
    if (listingId)
      uploads.add({ listingId, kind: 'photo' }, pasted.photos.slice(0, pictureKinds.photo.most));
    pasted.forget();
    return ids;
  }

  async function openDraft(step: Step) {
    const [id] = (await makeDrafts([{ key: draft.requestKey, values }])) ?? [];
    if (!id) return;
    draft.clear();
    void navigate(editListingPath(id, step.id), { replace: true });
  }

  async function listDrafts() {
    const [id] = (await makeDrafts(adverts)) ?? [];
    if (!id) return;
    toast.success(`${pluralise(adverts.length, 'draft')} made. Check each, and publish it.`);
    void navigate(
      link('account.dashboard@1', { tab: 'properties', show: 'draft' }) ?? editListingPath(id),
    );
  }

  function goTo(step: Step) {
    if (isBusy || pasted.isReading) return;
    if (!hasSeveral) return check(firstStep) ? undefined : startSaving(() => openDraft(step));
    if (adverts.every((each) => each.values.listingType)) startSaving(listDrafts);
    else toast.error('Say which deal each advert is.');
  }

  return (
    <EditorLayout
      title="List a property"
      lead="Six short steps. Nobody sees it until you publish."
      listingForm={{ values, reading, choices, errors, change, leave }}
      formRef={form}
      step={firstStep}
      onStep={goTo}
      onSubmit={() => goTo(secondStep)}
      notice={
        error && (
          <Alert tone="error">{refusalMessage(error, 'The draft could not be started.')}</Alert>
        )
      }
      buttons={
        <div className={ui.row2}>
          <Button
            type="submit"
            variant={adverts.length === 1 ? 'secondary' : 'primary'}
            busy={isBusy || pasted.isReading}
          >
            {hasSeveral ? `Make ${adverts.length} drafts` : 'Continue'}
          </Button>
          {adverts.length === 1 && (
            <Button onClick={() => goTo(findStep('preview'))}>Go to preview</Button>
          )}
        </div>
      }
    >
      <PasteBox
        {...{ pasted, adverts, choices, pictured }}
        onChange={changeAdvert}
        onPictured={setPictured}
      />
      {!hasSeveral && <PropertyStep />}
    </EditorLayout>
  );
}
