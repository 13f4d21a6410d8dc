import { Button, formatNumber, pluralise, SelectField, ui } from '@efie/shared-ui';
import { useState } from 'react';
import type { Place } from '../../places';
import styles from '../import.module.css';
import { placeLabels, type PlaceQuestion } from '../plan/places';
import { Panel } from './panel';
import type { SettingsProps } from './step';

interface PlaceQuestionsProps extends SettingsProps {
  questions: PlaceQuestion[];
  places: Place[];
}

export function PlaceQuestions({ questions, places, settings, onChange }: PlaceQuestionsProps) {
  const [shownCount, setShownCount] = useState(6);
  if (questions.length === 0) return null;

  const { placeAnswers, otherPlaces } = settings;
  const labels = placeLabels(places);
  const optionsOf = (some: Place[]) =>
    some.map(({ id }) => (
      <option key={id} value={id}>
        {labels.get(id)}
      </option>
    ));
  const sorted = [...places].sort((one, other) => one.name.localeCompare(other.name));
  const ofKind = (wanted: string) => optionsOf(sorted.filter(({ kind }) => kind === wanted));
  const neighbourhoods = <optgroup label="Neighbourhoods">{ofKind('neighbourhood')}</optgroup>;
  const wideAreas = (
    <>
      <optgroup label="Cities and towns">{ofKind('city')}</optgroup>
      <optgroup label="Regions">{ofKind('region')}</optgroup>
    </>
  );

  return (
    <Panel
      title={`${pluralise(questions.length, 'place')} to check`}
      lead="These are not on our list, only partly match it, or could be more than one place. Say where each belongs, so that a search there finds it. The listings are imported with your own words either way."
    >
      <div className={styles.tiles}>
        {questions.slice(0, shownCount).map(({ key, text, rowCount, place, suggestions }) => {
          const fallback = labels.get(place?.id ?? otherPlaces ?? 0);
          return (
            <SelectField
              key={key}
              label={`${text} (${pluralise(rowCount, 'row')})`}
              value={placeAnswers[key] ?? ''}
              onChange={({ target }) =>
                onChange({
                  placeAnswers: { ...placeAnswers, [key]: Number(target.value) || undefined },
                })
              }
            >
              <option value="">{fallback ? `Somewhere in ${fallback}` : 'Keep as typed'}</option>
              {suggestions.length > 0 && (
                <optgroup label="Likely">{optionsOf(suggestions)}</optgroup>
              )}
              {neighbourhoods}
              {wideAreas}
            </SelectField>
          );
        })}
      </div>
      {questions.length > shownCount && (
        <div className={ui.row3}>
          <Button variant="secondary" onClick={() => setShownCount(shownCount + 12)}>
            Show more places ({formatNumber(questions.length - shownCount)} left)
          </Button>
        </div>
      )}
      {questions.length > 1 && (
        <div className={styles.tiles}>
          <SelectField
            label="File all unanswered places under"
            value={otherPlaces ?? ''}
            onChange={({ target }) => onChange({ otherPlaces: Number(target.value) || undefined })}
          >
            <option value="">No city or region</option>
            {wideAreas}
          </SelectField>
        </div>
      )}
    </Panel>
  );
}
