import type { Contact, Position } from '../../fields/listing-fields';
import type { Columns, Listing } from '../stored/listing';
import type { Stated } from '../columns/fields';
import { squareFeetIn } from '../values/size';
import type { Report } from './plan';

const mostSquareFeet = 2_000_000_000;

/** Either column may hold an area or a plot's sides. The size's area wins over the plot's. */
export function settleSize(own: Stated, shared: Stated, { warn }: Report) {
  const stated = { ...shared, ...own };
  const columns: Partial<Columns> = {};
  for (const field of ['size', 'plot'] as const) {
    const size = stated[field];
    if (!size) continue;
    if ('said' in size) columns.plot_size = size.said;
    if ('width' in size) {
      Object.assign(columns, { plot_width: size.width, plot_length: size.length });
      if (field === 'size' && own.sizeUnit === 'sqm')
        warn(field, 'Sides without a unit are read as feet.');
      continue;
    }
    if (!('amount' in size)) continue;
    if (columns.area) {
      warn(field, 'A listing has one area, so the plot’s is left out. Its sides would be kept.');
      continue;
    }
    if (field === 'size' && size.unit && own.sizeUnit && size.unit !== own.sizeUnit) {
      warn(field, `This is in ${size.unit}, but the size unit is ${own.sizeUnit}. It is left out.`);
      continue;
    }
    const unit = size.unit ?? stated.sizeUnit;
    const area = unit && Math.round(size.amount * squareFeetIn[unit]);
    if (area && area <= mostSquareFeet) columns.area = area;
    else if (unit) warn(field, 'This size is too small or too large, so it is left out.');
    else warn(field, 'This could be sqm or sqft. It is left out unless you say which.', 'sizeUnit');
  }
  return columns;
}

/** "Parking" is what a search filters by, so a number of cars goes beside it. */
export function settleAmenities(stated: Stated, { columns }: Listing): string[] {
  const amenities = stated.amenities ?? columns.amenities;
  const cars = stated.parking;
  if (!cars) return amenities;
  const others = amenities.filter((name) => !/^parking( for \d+ cars)?$/i.test(name));
  return [...others, 'Parking', ...(cars > 1 ? [`Parking for ${cars} cars`] : [])].slice(0, 40);
}

export function settlePosition(stated: Stated, stored: Position | null, report: Report) {
  const { latitude, longitude, digitalAddress, exactPin } = stated;
  const hasBoth = latitude !== undefined && longitude !== undefined;
  const isReported = report.problems.some(({ field }) => /itude$/.test(field ?? ''));
  if (!hasBoth && (latitude ?? longitude) !== undefined && !isReported) {
    const missing = latitude === undefined ? 'latitude' : 'longitude';
    report.warn(missing, `There is no ${missing}, so the pin is left out.`);
  }

  const hasMoved =
    hasBoth &&
    (!stored || Math.hypot(latitude - stored.latitude, longitude - stored.longitude) > 1e-6);
  const pin = hasMoved ? { latitude, longitude } : stored;
  if (!pin) {
    if (digitalAddress) report.warn('digitalAddress', 'This is kept only with a pin.');
    return null;
  }
  return {
    latitude: pin.latitude,
    longitude: pin.longitude,
    digital_address: digitalAddress ?? stored?.digital_address ?? null,
    publish_exact: exactPin ?? stored?.publish_exact ?? false,
  };
}

export function settleContact(
  stated: Stated,
  stored: Contact | null,
  listerName: string | undefined,
  { refuse }: Report,
) {
  const name = stated.contactName ?? stored?.name;
  const phone = stated.phone ?? stored?.phone ?? null;
  const whatsapp = stated.whatsapp ?? stored?.whatsapp ?? null;
  const email = stated.email ?? stored?.email ?? null;
  if (name) return { name, phone, whatsapp, email };
  if (!(phone ?? whatsapp ?? email)) return null;
  if (listerName) return { name: listerName, phone, whatsapp, email };
  refuse('contactName', 'Contact details need a name.', 'contactName');
  return null;
}
