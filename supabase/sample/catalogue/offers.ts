import { areas, isModest, isUpmarket } from './areas';
import { office, shop, warehouse } from './commercial';
import { nth, type Dice } from './dice';
import { apartment, bungalow, starterHome, storeyHouse, townhouse, villa } from './home-styles';
import { home } from './homes';
import { farmland, plot } from './land';
import { chamberAndHall, singleRoom } from './rooms';
import type { Area, Deal, Premises } from './types';

type Offer = [deal: Deal, build: (area: Area, dice: Dice, deal: Deal) => Premises];

const upmarket: Offer[] = [
  ['For Sale', home(villa)],
  ['For Rent', home(apartment)],
  ['For Sale', home(townhouse)],
  ['For Lease', office],
  ['For Rent', home(storeyHouse)],
  ['For Sale', home(apartment)],
  ['For Sale', plot],
  ['For Rent', home(townhouse)],
  ['For Sale', home(storeyHouse)],
  ['For Rent', home(apartment)],
  ['For Lease', home(villa)],
];

const middling: Offer[] = [
  ['For Sale', home(storeyHouse)],
  ['For Rent', home(apartment)],
  ['For Sale', plot],
  ['For Lease', warehouse],
  ['For Sale', home(townhouse)],
  ['For Rent', home(bungalow)],
  ['For Rent', chamberAndHall],
  ['For Sale', home(bungalow)],
  ['For Lease', shop],
  ['For Rent', home(apartment)],
];

const modest: Offer[] = [
  ['For Sale', home(starterHome)],
  ['For Rent', chamberAndHall],
  ['For Sale', plot],
  ['For Rent', home(apartment)],
  ['For Lease', shop],
  ['For Sale', home(storeyHouse)],
  ['For Rent', singleRoom],
  ['For Sale', plot],
  ['For Rent', home(bungalow)],
];

const five = (offer: Offer) => Array.from({ length: 5 }, () => offer);

/** Runs of five give a neighbourhood enough like listings for a median price. */
const extras: Record<string, Offer[]> = {
  'East Legon': [
    ...five(['For Sale', home({ ...storeyHouse, bedrooms: [4, 4] })]),
    ['For Sale', home(villa)],
  ],
  Spintex: five(['For Rent', home({ ...apartment, bedrooms: [2, 2] })]),
  Madina: five(['For Rent', chamberAndHall]),
  Oyibi: [['For Sale', farmland]],
  Dawhenya: [['For Lease', farmland]],
  Ejisu: [['For Lease', farmland]],
  Kanvili: [['For Sale', farmland]],
};

function rotationFor(area: Area) {
  if (isUpmarket(area)) return upmarket;
  return isModest(area) ? modest : middling;
}

/** Areas of one price band take turns through its offers, so each city gets a spread. */
export function planOffers() {
  const turns = new Map<Offer[], number>();

  return areas.flatMap((area) => {
    const rotation = rotationFor(area);
    const first = turns.get(rotation) ?? 0;
    turns.set(rotation, first + area.listingCount);
    const usual = Array.from({ length: area.listingCount }, (_, turn) =>
      nth(rotation, first + turn),
    );
    return [...usual, ...(extras[area.name] ?? [])].map(([deal, build]) => ({ area, deal, build }));
  });
}
