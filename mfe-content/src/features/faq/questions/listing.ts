import type { Question } from '../types';

export const listing: Question[] = [
  {
    question: 'Who can list a property, and what does it cost?',
    answer: [
      'Owners, landlords and agents can all list, and basic listings are free. You need a lister’s account: choose “I list property” when you register, then confirm your e-mail address.',
    ],
    next: { label: 'Create an account', to: (link) => link('account.register@1', {}) },
  },
  {
    question: 'How soon does a listing go live?',
    answer: [
      'Well within 24 hours: it appears in searches as soon as it is published. A draft stays out of public view. We may hide a listing that misleads.',
    ],
  },
  {
    question: 'What makes a good listing?',
    answer: [
      'Recent photographs, the neighbourhood and every cost. For a rental, state the months of advance, the deposit, the commission and any viewing fee, so that people see the full cash to move in.',
      'Answer what callers always ask: the water supply, whether it has its own prepaid meter, backup power, and whether the compound is walled and gated.',
    ],
  },
  {
    question: 'Will my exact address and phone number be public?',
    answer: [
      'Only if you choose. The map shows an approximate position unless you opt for the exact pin, and a GhanaPost GPS address appears only with an exact pin. Visitors see just the contact details that you publish on the listing.',
    ],
  },
];
