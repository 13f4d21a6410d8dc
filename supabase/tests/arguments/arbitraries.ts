import fc, { type Arbitrary } from 'fast-check';
import { ids } from '../access/callers';
import { agent, hidden, listing, othersListing } from '../access/world';

/** The quoted words in SQL's source, which are the values and keys that it looks for. */
export interface Vocabulary {
  words: string[];
  keys: string[];
}

const repeated = fc
  .tuple(
    fc.constantFrom(...'[{("%_\\!-9 ', 'a ', 'a-', 'a|', '1,', '{"a":', '🏠', 'or '),
    fc.constantFrom(3, 40, 300, 6000),
  )
  .map(([piece, count]) => piece.repeat(count));

const nested = fc.constantFrom(5, 30, 6000).map((depth) => '['.repeat(depth) + ']'.repeat(depth));

const number = fc.oneof(
  fc.constantFrom(agent.id, listing.id, hidden.id, othersListing.id),
  fc.constantFrom(0, -1, 1, 0.5, 2 ** 15, 2 ** 31 - 1, -(2 ** 31), 2 ** 53, 1e308, 5e-324),
  fc.integer({ min: -5, max: 400 }),
);

const oddText = fc.constantFrom(
  ...['', ' ', '\0', '\ud800', 'null', 'NaN', 'Infinity', '-infinity', '1e999', '{}', '[]', `'`],
  ...['9223372036854775807', '0001-01-01', '294276-12-31', '180,90,-180,-90', '0,0,0,0'],
);

const text = ({ words }: Vocabulary) =>
  fc.oneof(
    fc.constantFrom('a', ...words),
    oddText,
    repeated,
    nested,
    number.map(String),
    fc.string({ unit: 'binary' }),
  );

function json(vocabulary: Vocabulary) {
  const value = fc.oneof(text(vocabulary), number, fc.jsonValue({ maxDepth: 2 }));
  const object = fc.dictionary(fc.constantFrom(...vocabulary.keys), value, { maxKeys: 4 });
  return fc.oneof(object, object, fc.array(object, { maxLength: 3 }), value);
}

function ofType(type: string, vocabulary: Vocabulary): Arbitrary<unknown> {
  if (type.endsWith('[]')) return fc.array(valueFor(type.slice(0, -2), vocabulary));
  if (type.startsWith('json')) return json(vocabulary);
  if (type === 'boolean') return fc.boolean();
  if (type === 'uuid') return fc.oneof(fc.uuid(), fc.constantFrom(...Object.values(ids)));
  if (/^(date|time)/.test(type)) return fc.date({ noInvalidDate: true });
  return /int|numeric|double|real/.test(type) ? number : text(vocabulary);
}

/** Mostly of the right type, because any other is refused before the function begins. */
function valueFor(type: string, vocabulary: Vocabulary): Arbitrary<unknown> {
  return fc.oneof(
    { arbitrary: ofType(type, vocabulary), weight: 8 },
    { arbitrary: fc.constant(null), weight: 1 },
    { arbitrary: fc.oneof(oddText, json(vocabulary)), weight: 1 },
  );
}

/** A good value with one part spoilt gets past more checks than one that is all bad. */
function spoilt(good: unknown, vocabulary: Vocabulary): Arbitrary<unknown> {
  const bad = valueFor(typeof good === 'number' ? 'numeric' : 'text', vocabulary);
  if (Array.isArray(good)) return fc.oneof(bad, fc.tuple(spoilt(good[0], vocabulary)));
  if (typeof good !== 'object' || good === null) return bad;

  const fields = good as Record<string, unknown>;
  return fc
    .oneof(fc.constantFrom('', ...Object.keys(fields)), fc.constantFrom(...vocabulary.keys))
    .chain((key) => spoilt(fields[key], vocabulary).map((value) => ({ ...fields, [key]: value })));
}

export function argumentsFor(
  types: Record<string, string>,
  good: Record<string, unknown>,
  vocabulary: Vocabulary,
) {
  const values = Object.entries(types).map(([name, type]) => {
    const any = valueFor(type, vocabulary);
    const isJson = type.startsWith('json');
    return [name, isJson ? fc.oneof(any, spoilt(good[name] ?? {}, vocabulary)) : any] as const;
  });
  const oneSpoilt = fc.oneof(
    ...values.map(([name, any]) => any.map((value) => ({ ...good, [name]: value }))),
  );
  return fc.oneof(oneSpoilt, oneSpoilt, fc.record(Object.fromEntries(values)));
}
