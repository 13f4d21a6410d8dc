import type { Question } from '../types';

export const buying: Question[] = [
  {
    question: 'How do I start looking for a home to buy?',
    answer: [
      'Search by neighbourhood or city, then narrow the results by type and price. Each listing shows the contact details that its owner or agent has chosen to publish. Visit the property, and have its documents checked, before you pay anything.',
    ],
    next: {
      label: 'See homes for sale',
      to: (link) => link('marketplace.search@1', { type: 'buy' }),
    },
  },
  {
    question: 'What does buying cost on top of the price?',
    keywords: 'stamp duty tax VAT lawyer closing fees',
    answer: [
      'Allow for stamp duty of about 1% of the value on a property above GH₵50,000, and legal fees of 3% to 10% of the price. A mortgage adds about 0.5% of the loan for the deed and about 1.5% for processing.',
      'A developer who is registered for VAT may add about 20%, so check whether the price includes it. These are estimates: ask your lawyer for today’s figures.',
    ],
  },
  {
    question: 'How much can I borrow with a mortgage?',
    keywords: 'down-payment deposit interest rate bank afford',
    answer: [
      'Lenders usually ask for a down payment of 20%, lend for 15 to 20 years, and keep repayments within 40% to 50% of your income.',
      'Our calculator starts at 24% interest over 15 years. That is an illustration and not an offer, so put in the rate that your lender quotes.',
    ],
    next: { label: 'Work out a monthly payment', to: (link) => link('mortgage.calculator@1', {}) },
  },
  {
    question: 'Can I apply for a mortgage here?',
    answer: [
      'Yes. Work out your loan, compare lenders if you like, and choose Apply Now. You can save a draft and finish it later. Once you submit, you get a reference and follow the status in your dashboard, and we e-mail you when it changes.',
      'Our own team reviews it. The site does not send it to a lender, an approval is not an offer of a loan, and paying its fee here is only simulated.',
    ],
    next: { label: 'Start an application', to: (link) => link('mortgage.application@1', {}) },
  },
  {
    question: 'Does Buy, or paying a reservation, hold a property for me?',
    answer: [
      'No. Buy shows what a mortgage on it would cost, and lets you try a simulated reservation. No money moves, the lister is not told, and the property stays on the market. To make an offer, contact the lister from the listing.',
    ],
  },
  {
    question: 'How do I check land before I pay for it?',
    keywords: 'title litigation dispute guards',
    answer: [
      'The same plot is sometimes sold twice. Ask for the site plan and the indenture or title certificate, and make your own search at the Lands Commission to see who holds the land.',
      'Find out who is granting it (a stool, a family, the state or a private owner) and how many years of the lease are left. Have it measured too: a plot is often 70 by 100 feet, but has no fixed size.',
    ],
    next: {
      label: 'See land on offer',
      to: (link) => link('marketplace.search@1', { type: 'land' }),
    },
  },
  {
    question: 'Will I get a freehold or a leasehold?',
    answer: [
      'Often a leasehold. The Land Act 2020 (Act 1036) allows no new freehold in stool, skin, clan or family land. When you buy an existing lease you get only the years that remain, so ask how many there are.',
    ],
  },
  {
    question: 'Can I buy if I live abroad or am not Ghanaian?',
    keywords: 'foreigner diaspora overseas expat',
    answer: [
      'Yes. A buyer who is not a citizen of Ghana can hold a lease of at most 50 years at a time. If you are buying from abroad, appoint your own lawyer, not the seller’s, and have someone you trust visit the property.',
    ],
  },
];
