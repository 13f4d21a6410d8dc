import type { Dice } from './dice';

const sentences = {
  '24/7 security': 'Guards are on duty day and night.',
  'Stable utilities': 'Mains water and power are dependable here.',
  'Fast internet': 'Fibre broadband is already connected.',
  '24-hour maintenance': 'A caretaker answers repair calls within a day.',
  'Walled and gated': 'The compound is walled and gated.',
  'Own prepaid meter': 'It has its own prepaid meter, so there are no shared bills.',
  'Backup power': 'A standby generator takes over when the lights go off.',
  'Water tank': 'A raised storage tank keeps the taps running.',
  Borehole: 'Water comes from a borehole on the site.',
  'Air conditioning': 'Air conditioners are fitted throughout.',
  'Fitted kitchen': 'The kitchen has fitted cabinets and a stone worktop.',
  Parking: 'There is parking off the street.',
  Balcony: 'The balcony is shaded in the afternoon.',
  Garden: 'Fruit trees shade the garden.',
  'Swimming pool': 'The swimming pool is cleaned every week.',
  Gym: 'Residents share a small gym.',
  "Boys' quarters": "The boys' quarters have their own washroom.",
  'Tarred road': 'The road is tarred all the way to the entrance.',
};

export type Amenity = keyof typeof sentences;

/** Some amenities, and a paragraph that mentions only those. */
export function chooseAmenities(dice: Dice, possible: Amenity[], certain: Amenity[] = []) {
  const some = dice.shuffle(possible).slice(0, dice.between(2, Math.min(possible.length, 7)));
  const amenities = [...new Set([...certain, ...some])];
  const paragraph = amenities
    .slice(0, 4)
    .map((amenity) => sentences[amenity])
    .join(' ');
  return { amenities, paragraph };
}
