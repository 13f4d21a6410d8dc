import {
  characterCount,
  formatNumber,
  formatPhone,
  parseCedis,
  storableText,
  toCedis,
  toPesewas,
} from '@efie/shared-ui';
import { parsePhone } from '@efie/shared-ui/phone';
import type { Agent } from '../agents/types';

export type TextName =
  | 'name'
  | 'title'
  | 'summary'
  | 'experience'
  | 'areas'
  | 'licence'
  | 'fee'
  | 'phone'
  | 'whatsapp'
  | 'email';

/** The form, as it is typed. */
export type Values = Record<TextName, string> & { expertise: string[] };
export type Errors = Partial<Record<keyof Values, string>>;

const longest = { name: 120, title: 120, summary: 1000, licence: 40, email: 254 };
const [mostYears, mostFee, mostExpertise, mostAreas, longestArea] = [70, 100_000, 12, 20, 40];

export function valuesOf(agent: Agent | null, accountName: string): Values {
  const fee = agent?.consultationFee ?? null;
  return {
    name: agent?.name ?? accountName,
    title: agent?.title ?? '',
    summary: agent?.summary ?? '',
    experience: String(agent?.experience ?? ''),
    expertise: agent?.expertise ?? [],
    areas: agent?.areas.join(', ') ?? '',
    licence: agent?.licenceNumber ?? '',
    fee: fee === null ? '' : formatNumber(toCedis(fee)),
    phone: formatPhone(agent?.phone ?? ''),
    whatsapp: formatPhone(agent?.whatsapp ?? ''),
    email: agent?.email ?? '',
  };
}

function areasIn(text: string) {
  const areas = text.split(/[,;]/).map((area) => area.trim().replace(/\s+/g, ' '));
  const keys = areas.map((area) => area.toLowerCase());
  return areas.filter((area, position) => area && keys.indexOf(area.toLowerCase()) === position);
}

/** What `save_agent_profile` takes, and a message for each field that cannot be read. */
export function readProfile(values: Values, saved: Agent | null) {
  const errors: Errors = {};
  const text = (name: TextName) => storableText(values[name]) || null;

  function optional<Value>(
    name: TextName,
    message: string,
    read: (typed: string) => Value | undefined,
  ) {
    const typed = text(name);
    const value = typed === null ? null : read(typed);
    if (value === undefined) errors[name] = message;
    return value ?? null;
  }

  // A number that is left as it was saved is not judged again.
  const phone = (name: 'phone' | 'whatsapp') =>
    optional(name, 'Enter a number such as 024 412 3456.', (typed) =>
      typed === formatPhone(saved?.[name] ?? '') ? saved?.[name] : parsePhone(typed),
    );

  const profile = {
    name: text('name'),
    title: text('title'),
    summary: text('summary'),
    licence_number: text('licence'),
    expertise: values.expertise,
    operating_areas: areasIn(text('areas') ?? ''),
    experience: optional('experience', `Enter whole years, from 0 to ${mostYears}.`, (typed) =>
      /^\d+$/.test(typed) && Number(typed) <= mostYears ? Number(typed) : undefined,
    ),
    consultation_fee: optional(
      'fee',
      `Enter an amount in cedis, from 0 to ${formatNumber(mostFee)}.`,
      (typed) => {
        const cedis = parseCedis(typed);
        return cedis !== undefined && cedis <= mostFee ? toPesewas(cedis) : undefined;
      },
    ),
    phone: phone('phone'),
    whatsapp: phone('whatsapp'),
    email: optional('email', 'Enter an address such as ama@example.com.', (typed) =>
      /^[^\s@?&]+@[^\s@?&]+\.[^\s@?&]+$/.test(typed) ? typed : undefined,
    ),
  };

  if (!profile.name) errors.name = 'Enter your name.';
  for (const [name, most] of Object.entries(longest) as [TextName, number][]) {
    if (characterCount(text(name) ?? '') > most) {
      errors[name] = `Use ${formatNumber(most)} characters or fewer.`;
    }
  }
  if (profile.expertise.length > mostExpertise) errors.expertise = `Choose up to ${mostExpertise}.`;
  const areas = profile.operating_areas;
  if (areas.length > mostAreas || areas.some((area) => characterCount(area) > longestArea)) {
    errors.areas = `Give up to ${mostAreas} areas of up to ${longestArea} characters, with commas between them.`;
  }
  return { profile, errors };
}

export type Profile = ReturnType<typeof readProfile>['profile'];
