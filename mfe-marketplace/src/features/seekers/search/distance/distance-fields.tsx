import { Alert, Button, SelectField, ui } from '@efie/shared-ui';
import { LocateFixed } from 'lucide-react';
import { optionsNamed, radii } from '../../../../shared/search/filter-labels';
import type { SearchView } from '../search-view';
import { useLocationDetection } from './use-location-detection';

const usualRadius = 5;

export function DistanceFields({ controls, results, isStale }: SearchView) {
  const asked = controls.speltOut;
  const applied = results?.filters;
  const radius = Math.max(Number(asked.radius) || 0, 0);
  const near = isStale ? asked.near : applied?.near && (applied.near.place?.slug ?? asked.near);
  const areas = optionsNamed(results?.areas);
  const isArea = (slug?: string) => areas.some(({ value }) => value === slug);

  /** A circle takes the place of any other area. */
  function centreOn(centre: string, kilometres = radius || usualRadius) {
    controls.apply({ near: centre, radius: String(kilometres), location: '', bounds: '' });
  }
  const { isDetecting, failure, detect, cancel } = useLocationDetection(centreOn);

  function chooseRadius(kilometres: string) {
    const place = applied?.location?.slug;
    cancel();
    if (kilometres && !near && place && isArea(place)) return centreOn(place, Number(kilometres));
    controls.apply({ radius: kilometres });
    if (kilometres && !near) detect();
  }

  function chooseArea(slug: string) {
    cancel();
    if (slug) centreOn(slug);
    else controls.apply({ near: '', radius: '' });
  }

  return (
    <div className={ui.stack3}>
      <SelectField
        name="radius"
        label="Radius"
        value={radius || ''}
        options={[...new Set([...radii, radius || usualRadius])].map((kilometres) => ({
          value: kilometres,
          label: `${kilometres} km`,
        }))}
        onChange={(event) => chooseRadius(event.target.value)}
      >
        <option value="">Show All</option>
      </SelectField>
      {failure && <Alert tone="warning">{failure} Pick an area instead.</Alert>}
      <SelectField
        name="near"
        label="Around"
        value={near ?? ''}
        options={areas}
        onChange={(event) => chooseArea(event.target.value)}
      >
        <option value="">Pick an area</option>
        {near && !isArea(near) && (
          <option value={near}>{applied?.near?.place?.name ?? 'Detected location'}</option>
        )}
      </SelectField>
      <Button variant="secondary" icon={LocateFixed} busy={isDetecting} onClick={detect}>
        Use my location
      </Button>
    </div>
  );
}
