import type { Place, PlaceMatch } from '../../places';
import type { ListingValues } from '../values/listing-values';
import { readAdvert, readContact } from './read-advert';
import { placeAmong, placeWordsIn } from './read-place';
import { splitMessage, tidy } from './split-message';

export interface Advert {
  values: Partial<ListingValues>;
  /** Why it has no price, when it seems to give one. */
  doubt?: string;
}

export type MatchPlaces = (addresses: { text: string }[]) => Promise<PlaceMatch[]>;

const placesInOneCall = 50;

/** The adverts in a message as listers send them, each with only what is certain. */
export async function readMessage(
  message: string,
  places: Place[],
  matchPlaces: MatchPlaces,
): Promise<Advert[]> {
  const adverts = splitMessage(tidy(message));
  const words = adverts.flatMap(({ text, above }) => [text, above]).map(placeWordsIn);
  const texts = [...new Set(words.flatMap(({ all }) => all))];
  const answers: PlaceMatch[] = [];
  for (let start = 0; start < texts.length; start += placesInOneCall) {
    answers.push(
      ...(await matchPlaces(texts.slice(start, start + placesInOneCall).map((text) => ({ text })))),
    );
  }
  const matches = new Map(texts.map((text, index) => [text, answers[index]]));
  const placeIn = (text: string) => placeAmong(placeWordsIn(text), matches, places);

  const contactsIn = (some: string[]) =>
    some.map(readContact).filter(({ phone, whatsapp }) => phone ?? whatsapp);
  const [onlyContact, another] = contactsIn(adverts.map(({ text }) => text));

  return adverts.map(({ text, above, below }) => {
    const common = `${above}\n${below}`;
    const { values, doubt } = readAdvert(text, common);
    const {
      phone = '',
      whatsapp = '',
      contactName = '',
    } = contactsIn([text, common])[0] ?? (another ? undefined : onlyContact) ?? {};
    return {
      values: { ...values, ...(placeIn(text) ?? placeIn(above)), phone, whatsapp, contactName },
      doubt,
    };
  });
}
