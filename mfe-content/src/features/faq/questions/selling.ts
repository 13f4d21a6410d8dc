import type { Question } from '../types';

export const selling: Question[] = [
  {
    question: 'How long does a sale take?',
    answer: [
      'Allow 30 to 60 days from an accepted offer, if your documents are in order. It takes longer when the buyer needs a mortgage or a search raises a question, and registering the transfer at the Lands Commission comes on top.',
    ],
  },
  {
    question: 'Which documents should I have ready?',
    answer: [
      'Buyers ask for the title certificate or indenture, and the site plan. They will want to know the tenure, the years left on a lease and who granted it. Ask your lawyer whether you need the grantor’s consent to sell.',
    ],
  },
  {
    question: 'How do I set my asking price?',
    answer: [
      'Compare properties of the same size in your own neighbourhood, as prices differ greatly within one city. Listings show what sellers ask, which may be more than buyers pay. A professional valuation gives you a firmer figure.',
    ],
    next: {
      label: 'Compare asking prices',
      to: (link) => link('marketplace.search@1', { type: 'buy' }),
    },
  },
  {
    question: 'Do I need an agent to sell?',
    answer: [
      'No, an owner can sell directly. If you use an agent, ask to see their licence from the Real Estate Agency Council, which Act 1047 requires, and agree the commission in writing first.',
    ],
  },
];
