import { formatPhone, toPesewas } from '@efie/shared-ui';
import { parsePhone } from '@efie/shared-ui/phone';
import { vocabulary } from '../../../../shared/vocabulary';
import { categoryIn, dealNamedIn, landmark } from '../../import/plan/infer';
import { readCell } from '../../import/plan/read-row';
import { settleSize } from '../../import/plan/settle-details';
import { createReport } from '../../import/plan/plan';
import { factsIn, statusIn } from '../../import/plan/worded-facts';
import { shareText } from '../../import/stored/listing-cells';
import type { Share } from '../../import/values/fee';
import type { Money } from '../../import/values/money';
import { fold } from '../../import/values/text';
import { anyOf, finderOf } from '../../import/values/words';
import type { ListingValues } from '../values/listing-values';
import { cedis, textFor } from '../values/plain-values';
import { amenitiesIn } from './amenity-words';
import { figuresIn, phonePattern, type Term } from './read-figures';
import { periodOfAll, priceAmong } from './read-price';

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
function readTerms(text: string): Values {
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

/** With no more than one plot on offer, the price of a plot is the price. The stock is not its size. */
function asOnePlot(advert: string) {
  const text = advert.replace(
    /\b(?:only )?\d+ plots (?:are )?(?:available|left|remaining)\b/gi,
    '',
  );
  const isOther =
    /\b(?:\d+(?:\.\d+)?|two|three|four|five|six|ten) plots\b|\b(?:half|quarter|acres?)\b/i.test(
      text,
    );
  return isOther ? text : text.replace(/(?<=\d[a-z]{0,7} ?) ?(?:per |a |\/ ?)plot\b/gi, '');
}

function doubtOf(text: string, { amount, period }: Money, isSale: boolean, isLand: boolean) {
  if (/\bbudget\b(?![ -]friendly)|\b(?:i|clients?) (?:need|want)s?\b/i.test(text))
    return 'This reads as a request, and not as an offer.';
  if (statusIn(text.replace(/\n[^]*/, ''))) return 'This says that it is off the market.';
  const isTooLittle = isSale ? period || amount < (isLand ? 1000 : 10_000) : amount < 30;
  return isTooLittle ? 'The amount does not look like its whole price.' : undefined;
}

/** The editor's values for one tidy advert, which `common` completes, and what was left in doubt. */
export function readAdvert(advert: string, common = '') {
  const text = asOnePlot(advert);
  const own = readProperty(text);
  const { category, kind } = readProperty(common);
  const isAsHeading = !own.kind && (own.category ?? category) === category;
  const property = stated({ ...own, ...(isAsHeading && { category, kind }) });
  const isLand = property.category === 'Land';
  const terms = { ...stated(readTerms(common)), ...stated(readTerms(text)) };

  const figures = figuresIn(text);
  const found = priceAmong(figures, `${common}\n${text}`);
  const period = found.price?.period ?? periodOfAll(common);
  const isRent = Boolean(period ?? figures.terms.advance ?? terms.advance);
  // A sale's price beside a rent says nothing of which is meant.
  const isMixed = !found.price && !isRent && figures.amounts.length > 1 && !figures.hasRange;
  const deal =
    dealNamedIn(text) ??
    dealNamedIn(common) ??
    (isMixed ? undefined : dealOf(text, isRent, isLand));
  const isSale = deal === 'For Sale';
  const doubt = found.price ? doubtOf(text, found.price, isSale, isLand) : found.doubt;
  const price = doubt ? undefined : found.price;

  const values: Values = {
    ...property,
    ...terms,
    ...(isSale && { deposit: '', advance: '', leaseTerm: '' }),
    listingType: deal ?? '',
    price: price ? `${price.currency === 'USD' ? '$' : ''}${cedis(toPesewas(price.amount))}` : '',
    pricePeriod: (price && !isSale ? period : undefined) ?? '',
    priceType: /(?<!non[- ]?|not )\b(?:neg(?:otiable)?|nego)\b/i.test(text)
      ? 'Negotiable'
      : 'Fixed',
    description: advert
      .replace(/ ?\| ?(?:location: )?/g, '\n')
      .replace(/\n{3,}/g, '\n\n')
      .slice(0, 5000),
  };
  return { values, doubt };
}
