import type { Question } from '../types';

export const general: Question[] = [
  {
    question: 'How much rent advance can a landlord ask for?',
    answer: [
      'The Rent Act 1963 (Act 220) caps the advance at 6 months, although landlords commonly ask for 12 to 24. Whatever you agree, get a written tenancy agreement and a receipt.',
    ],
  },
  {
    question: 'How much cash do I need to move into a rental?',
    answer: [
      'Add the advance, any deposit and the agent’s fees. Agents commonly charge 10% of the advance, and GH₵50 to GH₵150 for a viewing. At GH₵1,000 a month, 24 months of advance and 10% commission come to GH₵26,400.',
      'When a listing states its advance, we add up the cash to move in for you.',
    ],
    next: {
      label: 'See homes for rent',
      to: (link) => link('marketplace.search@1', { type: 'rent' }),
    },
  },
  {
    question: 'How do I avoid scams and false agents?',
    answer: [
      'Never send money, by mobile money or otherwise, for a property that you have not seen. Before you travel, ask whether it is still available and what every fee will be. Ask an agent for their Real Estate Agency Council licence, and ask for proof of ownership before you pay an advance.',
    ],
  },
  {
    question: 'What do “self-contained” and “chamber and hall” mean?',
    answer: [
      'A self-contained home has its own bathroom and toilet, and usually a kitchen. A chamber and hall is one bedroom with a living room. A single room may share its facilities with the compound, and boys’ quarters are a small separate dwelling beside a main house.',
    ],
  },
  {
    question: 'Why are all prices in cedis and not dollars?',
    answer: [
      'Advertising in a foreign currency needs the authority of the Bank of Ghana. One currency also lets you compare any two listings. A listing without a figure reads “Price on request”, and is left out when you filter by price.',
    ],
  },
  {
    question: 'Do I need an account?',
    answer: [
      'Not to search, to see a lister’s contact details or to use the mortgage calculator. An account is free. We send a link to confirm your e-mail address; if it does not arrive, look in your spam folder, or try to log in and we will offer you another.',
    ],
  },
  {
    question: 'What are my rights over my personal data?',
    answer: [
      'Under the Data Protection Act 2012 (Act 843) you can ask to see the data that we hold about you, have it corrected, and stop direct marketing. Contact us to do any of these.',
    ],
  },
];
