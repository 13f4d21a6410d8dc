export const sampleAccounts = [
  { email: 'seeker@example.com', role: 'user' },
  { email: 'landlord@example.com', role: 'landlord' },
  { email: 'admin@example.com', role: 'admin' },
  { email: 'mortgage-owner@example.com', role: 'user', releases: 'mortgage' },
] as const;

/** No Ghanaian number has 00 after the country code, so these ring nowhere. */
const fictionalPhone = (serial: number) => `+233000000${String(serial).padStart(3, '0')}`;

type Row = [name: string, title: string, years: number, cities: string[], expertise: string[]];

const rows: Row[] = [
  ['Akosua Mensah', 'Principal Agent', 14, ['Accra', 'Tema'], ['Family homes', 'Rentals', 'Land']],
  ['Kwame Boateng', 'Senior Sales Agent', 11, ['Accra'], ['Luxury homes', 'Diaspora buyers']],
  ['Naa Adjeley Quaye', 'Lettings Manager', 8, ['Accra'], ['Rentals', 'Apartments', 'Relocation']],
  ['Selorm Agbeko', 'Land Consultant', 16, ['Accra', 'Tema'], ['Land', 'Title searches']],
  ['Efua Arthur', 'Residential Agent', 6, ['Cape Coast'], ['Student housing', 'Family homes']],
  ['Yaw Owusu-Ansah', 'Managing Broker', 19, ['Kumasi'], ['Family homes', 'Commercial', 'Land']],
  ['Abena Sarpong', 'Lettings Agent', 4, ['Kumasi'], ['Rentals', 'Student housing']],
  ['Ibrahim Alhassan', 'Principal Agent', 12, ['Tamale'], ['Land', 'Commercial', 'Family homes']],
  ['Esi Cudjoe', 'Relocation Specialist', 9, ['Takoradi'], ['Relocation', 'Rentals']],
  ['Nii Armah Tetteh', 'Commercial Broker', 15, ['Tema', 'Accra'], ['Commercial', 'Warehouses']],
  ['Mariama Fuseini', 'Residential Agent', 3, ['Tamale'], ['Rentals', 'First-time buyers']],
  ['Kojo Eshun', 'Sales Agent', 7, ['Takoradi', 'Cape Coast'], ['Family homes', 'Land']],
  ['Dzifa Amegah', 'New Homes Adviser', 5, ['Accra', 'Tema'], ['First-time buyers', 'Apartments']],
  ['Kofi Asare', 'Associate Agent', 1, ['Accra'], ['Rentals', 'Apartments']],
];

const promises = [
  'Puts every fee in writing before a viewing.',
  'Visits each property before listing it.',
  'Offers video viewings for clients who are abroad.',
  'Goes through the documents with you before any money moves.',
];

const listOf = (items: string[]) => new Intl.ListFormat('en-GH').format(items);

/** The first is the sample landlord's own profile. */
export const sampleAgents = rows.map(([name, title, years, cities, expertise], index) => {
  const handle = name.toLowerCase().replaceAll(/[^a-z]+/g, '.');
  const isEstablished = years > 3;

  return {
    signInEmail: index === 0 ? 'landlord@example.com' : `agent-${index}@example.com`,
    name,
    title,
    experience: years,
    expertise,
    operating_areas: cities,
    summary:
      `Works across ${listOf(cities)}, specialising in ${listOf(expertise).toLowerCase()}. ` +
      promises[index % promises.length],
    licence_number: isEstablished ? `SAMPLE-${1001 + index}` : null,
    consultation_fee: [10_000, 15_000, 0, 20_000, null][index % 5],
    isVerified: isEstablished && index % 6 !== 5,
    phone: fictionalPhone(index + 1),
    email: `${handle}@example.com`,
  };
});

/** Owners who list without an agent. */
export const sampleOwners = ['Comfort Addo', 'Samuel Ofori'].map((name, index) => ({
  signInEmail: `owner-${index + 1}@example.com`,
  name,
  phone: fictionalPhone(101 + index),
  email: null,
}));
