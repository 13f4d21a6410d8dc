import { chooseCover } from './covers';
import { createDice, type Dice } from './dice';
import { addExceptions } from './exceptions';
import { planOffers } from './offers';
import { sampleAgents, sampleOwners } from './people';
import { chooseTerms } from './terms';
import type { Area, SampleListing } from './types';

function chooseLister(area: Area, dice: Dice) {
  if (dice.chance(0.12)) return dice.pick(sampleOwners);
  const local = sampleAgents.filter((agent) => agent.operating_areas.includes(area.city));
  // The sample landlord comes first where she works, and gets enough to fill a dashboard.
  return dice.pick(dice.chance(0.2) ? local.slice(0, 1) : local);
}

/** A sale in East Legon leads, so the first thing that a newcomer opens has a mortgage estimate. */
function offersNewestFirst() {
  const offers = createDice('order').shuffle(planOffers());
  const lead = offers.findIndex(
    ({ area, deal }) => area.name === 'East Legon' && deal === 'For Sale',
  );
  return [...offers.splice(lead, 1), ...offers];
}

/** The whole catalogue, newest first. */
export function buildListings(): SampleListing[] {
  const listings: SampleListing[] = [];

  for (const { area, deal, build } of offersNewestFirst()) {
    const position = listings.length;
    const reference = `SAMPLE-${String(position + 1).padStart(3, '0')}`;
    const dice = createDice(reference);
    const premises = build(area, dice, deal);
    const lister = chooseLister(area, dice);
    const columns = {
      ...premises.columns,
      ...chooseTerms(deal, premises, dice, 'licence_number' in lister),
      reference,
      status: 'Available',
    };
    const cover = chooseCover({ area, columns }, premises.coverScenes, listings);
    const otherScenes = new Set([...premises.coverScenes, ...premises.insideScenes]);
    otherScenes.delete(cover.scene);

    listings.push({
      area,
      columns,
      ownerEmail: lister.signInEmail,
      hoursListed: 3 + position * 7,
      pictures: [cover, ...[...otherScenes].map((scene) => ({ scene, variant: cover.variant }))],
      contact: {
        name: lister.name,
        phone: lister.phone,
        whatsapp: dice.chance(0.9) ? lister.phone : null,
        email: lister.email,
      },
      position: {
        north: dice.between(-50, 50) / 10_000,
        east: dice.between(-50, 50) / 10_000,
        isExact: dice.chance(0.25),
      },
      isFeatured: false,
      videoVariant: null,
    });
  }

  addExceptions(listings);
  return listings;
}
