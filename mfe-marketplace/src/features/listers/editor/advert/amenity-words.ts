import { fold } from '../../import/values/text';

/** How adverts say each of the site's amenities, folded. */
const patterns = {
  'Self-contained': /s c|self ?con(?:tain(?:ed)?)?/,
  '24/7 security': /(?:24 ?7|24 ?h(?:ou)?rs?) security|security (?:guards?|man|post|24 7)/,
  'Stable utilities':
    /(?:constant|stable|regular|steady) (?:flow of )?(?:water|light|power|utilities)/,
  'Fast internet': /wi ?fi|internet|fib(?:re|er)/,
  'Walled and gated':
    /(?:walled|fenced) (?:and |n )?gated|gated (?:and |n )?walled|walled (?:house|compound)/,
  'Own prepaid meter': /(?:own|personal|separate|self) (?:prepaid |ecg |light )?met(?:er|re)/,
  'Backup power': /gen ?set|generator|(?:backup|back up|standby) (?:power|plant|gen)|inverter/,
  'Water tank': /poly ?tanks?|water (?:tanks?|reservoir|storage)|reservoir/,
  Borehole: /bore ?hole/,
  'Air conditioning': /acs?|a c|air ?con(?:dition(?:ing|ers?|ed)?|s)?/,
  'Fitted kitchen': /fitted kitchen|kitchen cabinets?/,
  Parking: /parking|car ?park|car ?port|garage/,
  Balcony: /balcony|balconies/,
  Garden: /garden/,
  'Swimming pool': /(?:swimming )?pool/,
  Gym: /gym/,
  "Boys' quarters": /boy ?s? ?quarters?|bq|out ?house/,
  'Tarred road': /(?:tarred|tiled|asphalt(?:ed)?) roads?/,
};

/** "No parking" and "space for a pool" are not amenities. */
export function amenitiesIn(text: string) {
  const clauses = text
    .split(/[\n|,.;]|\bbut\b/i)
    .map((clause) =>
      fold(clause).replace(/\b(?:no|not|without|(?:space|room|provision) for)\b.*/, ''),
    );
  return Object.entries(patterns)
    .filter(([, { source }]) =>
      clauses.some((clause) => new RegExp(String.raw`\b(?:${source})\b`).test(clause)),
    )
    .map(([name]) => name);
}
