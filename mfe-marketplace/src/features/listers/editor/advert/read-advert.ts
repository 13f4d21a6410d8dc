import { formatPhone, toPesewas } from '@efie/shared-ui';
import { parsePhone } from '@efie/shared-ui/phone';
import { vocabulary } from '../../../../shared/vocabulary';
import { categoryIn, dealNamedIn, landmark } from '../../import/plan/infer';
import { readCell } from '../../import/plan/read-row';
import { settleSize } from '../../import/plan/settle-details';
import { createReport } from '../../import/plan/plan';
import { factsIn } from '../../import/plan/worded-facts';
import { shareText } from '../../import/stored/listing-cells';
import type { Share } from '../../import/values/fee';
import type { Money } from '../../import/values/money';
import { fold } from '../../import/values/text';
import { anyOf, finderOf } from '../../import/values/words';
import type { ListingValues } from '../values/listing-values';
import { cedis, textFor } from '../values/plain-values';
import { amenitiesIn } from './amenity-words';
import { figuresIn, phonePattern, type Term } from './read-figures';
import { priceAmong } from './read-price';

type Values = Partial<ListingValues>;

const bedrooms = new RegExp(String.raw`(?<![a-z])(?:${anyOf(vocabulary.rooms.Beds)})s?\b`, 'g');
const kindIn = finderOf(vocabulary.propertyType);
const kindWords = new RegExp(
  String.raw`\b(?:${anyOf(...Object.values(vocabulary.propertyType))})(?=s?\b(?! ?room))`,
);
const has = (phrases: string, text: string) =>
  new RegExp(String.raw`(?<!\b(?:no|not|without) )\b(?:${anyOf(phrases)})\b`).test(fold(text));

function readProperty(text: string): Values {
  const words = fold(text.replace(/[\n|.]/g, ',').replace(landmark, '')).replace(
    bedrooms,
    ' bedroom',
  );
  const category = categoryIn(words);
  const isLand = category === 'Land';
  const slug = kindIn(kindWords.exec(words)?.[0] ?? '');
  const facts = factsIn(text.replaceAll('\n', ' | '), isLand);
  const size = settleSize({ plot: facts.plot }, {}, createReport());
  const isOneRoom = slug === 'chamber-and-hall' || slug === 'single-room';
  const kind = slug?.replaceAll('-', ' ').replace(/\b(?!and)\w/g, (letter) => letter.toUpperCase());
  const count = (figure?: number | null) => figure?.toString();

  return {
    category: slug === 'hostel' ? 'Commercial' : category,
    kind:
      isLand ||
      slug === 'land' ||
      (category === 'Residential' && categoryIn(slug ?? '') === 'Commercial')
        ? undefined
        : kind,
    bedrooms: count(facts.bedrooms ?? (isOneRoom ? 1 : undefined)),
    bathrooms: count(facts.bathrooms),
    furnishing: facts.furnishing,
    plotWidth: count(size.plot_width),
    plotLength: count(size.plot_length),
    plotSize: size.plot_size ?? undefined,
    area: count(size.area),
    documents: isLand
      ? ['Title certificate', 'Indenture', 'Site plan', 'Allocation note'].filter((_, index) =>
          has(Object.values(vocabulary.documents)[index] ?? '', text),
        )
      : undefined,
    amenities: amenitiesIn(text.replace(/[\n|]/g, ',').replace(landmark, '')),
  };
}

/** A term that is given twice, in two ways, or in another currency is left empty. */
export function readTerms(text: string): Values {
  const { terms } = figuresIn(text);
  function read(term: Term) {
    const [written = '', other] = new Set(terms[term]);
    const cell = written
      .replace(/^an? /, '1 ')
      .replace(/^twelve/, '12')
      .replace(/['’]s?$/, '');
    return other === undefined ? readCell(term, cell).value : undefined;
  }
  function fee(term: Term) {
    const given = read(term) as Money | Share | undefined;
    if (!given || !('amount' in given)) return given && (shareText(given) ?? undefined);
    const isInCedis = (given.currency ?? 'GHS') === 'GHS';
    // "Commission 10" is more likely a percentage, and "viewing 9" a time.
    const least = given.currency ? 0 : term === 'viewingFee' ? 20 : 100;
    return isInCedis && (given.amount === 0 || given.amount >= least)
      ? cedis(toPesewas(given.amount))
      : undefined;
  }
  const term = read('leaseTerm') as number | undefined;

  return {
    advance: (read('advance') as number | undefined)?.toString(),
    leaseTerm: term ? textFor({ is: 'duration' }, term) : undefined,
    deposit: fee('deposit'),
    commission: fee('commission'),
    viewingFee: fee('viewingFee'),
    serviceCharge: fee('serviceCharge'),
    isFromOwner:
      has(vocabulary.terms.owner.replace(/^(?:no agents?, )+/, ''), text) ||
      /\bno agents?\b(?! ?(?:fee|comm|charge))/i.test(text)
        ? 'the owner'
        : undefined,
  };
}

export function readContact(text: string): Values {
  const numbers = [...text.matchAll(phonePattern)].flatMap(({ 0: typed, index }) => {
    const number = parsePhone(typed.replace(/^233/, '+233'));
    const lead = text.slice(Math.max(index - 40, 0), index).replace(/^[^]*\d/, '');
    return number ? { number: formatPhone(number), lead } : [];
  });
  const isForWhatsApp = ({ lead }: { lead: string }) => /whats ?app|\bwa\b/i.test(lead);
  const phone = numbers.find((each) => !isForWhatsApp(each) || /call/i.test(each.lead));
  const name = /\b(?:[Cc]all|[Cc]ontact) ((?:\p{Lu}\p{Ll}+ ?){1,2}?)(?: on)?[ :-]*$/u
    .exec(phone?.lead ?? '')?.[1]
    ?.trim();
  return {
    phone: phone?.number,
    whatsapp: numbers.find(isForWhatsApp)?.number,
    contactName:
      name && !/^(?:me|us|now|on|or|agent|whatsapp|number)\b/i.test(name) ? name : undefined,
  };
}

function dealOf(text: string, isRent: boolean, isLand: boolean) {
  const [sale, rent, lease] = [
    /\b(?:sale|selling|buy)\b/i,
    /\b(?:rent(?:ing)?|to let)\b/i,
    /\blease\b/i,
  ].map((word) => word.test(text));
  if (isRent || rent) return sale ? undefined : 'For Rent';
  return sale || (isLand && !lease) ? 'For Sale' : undefined;
}

const stated = (values: Values): Values =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined));

/** The editor's values for one tidy advert, which `common` completes, and what was left in doubt. */
export function readAdvert(text: string, common = '') {
  const property = stated(readProperty(text));
  const terms = { ...stated(readTerms(common)), ...stated(readTerms(text)) };
  const figures = figuresIn(text);
  let { price, doubt } = priceAmong(figures, `${common}\n${text}`);
  const isRent = Boolean(price?.period ?? figures.terms.advance);
  const deal =
    dealNamedIn(text) ?? dealNamedIn(common) ?? dealOf(text, isRent, property.category === 'Land');

  if (
    price &&
    (deal === 'For Sale' ? Boolean(price.period) || price.amount < 1000 : price.amount < 30)
  ) {
    doubt = 'The amount does not look like its whole price.';
    price = undefined;
  }
  const values: Values = {
    ...property,
    ...terms,
    ...(deal === 'For Sale' && { deposit: '', advance: '', leaseTerm: '' }),
    listingType: deal ?? '',
    price: price ? `${price.currency === 'USD' ? '$' : ''}${cedis(toPesewas(price.amount))}` : '',
    pricePeriod: price?.period ?? '',
    priceType: /(?<!non[- ]?|not )\b(?:neg(?:otiable)?|nego)\b/i.test(text)
      ? 'Negotiable'
      : 'Fixed',
    description: text
      .replace(/ ?\| ?(?:location: )?/g, '\n')
      .replace(/\n{3,}/g, '\n\n')
      .slice(0, 5000),
  };
  return { values, doubt };
}
