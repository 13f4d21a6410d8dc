import type { Question } from '../types';

export const listing: Question[] = [
  {
    question: 'Who can list a property, and what does it cost?',
    keywords: 'post advertise free',
    answer: [
      'Owners, landlords and agents can all list, and basic listings are free. You need a lister’s account: choose “I list property” when you register, then confirm your e-mail address. If you already have an account, you can switch in your profile.',
    ],
    next: { label: 'Create an account', to: (link) => link('account.register@1', {}) },
  },
  {
    question: 'How do I join the agents directory and get verified?',
    answer: [
      'With a lister’s account, fill in Agent Profile in your dashboard. It is public as soon as you save it, and your listings link to it. Give your Real Estate Agency Council licence number, and an admin can check it and add the badge. Changing your name or that number removes the badge until it is checked again.',
    ],
    next: {
      label: 'Open Agent Profile',
      to: (link) => link('account.dashboard@1', { tab: 'agent-profile' }),
    },
  },
  {
    question: 'How soon does a listing go live?',
    answer: [
      'Normally as soon as you publish it. At times we review new listings first, except those of verified agents, and then aim to have yours live within 24 hours. A draft stays out of public view, and we may hide a listing that misleads.',
    ],
  },
  {
    question: 'Why has my listing left the search results?',
    answer: [
      'A listing leaves search when you have not confirmed for 60 days that it is still available, so that nobody travels to a home that has gone. Confirm it under My Properties and it returns. If an admin has hidden it, its page tells you.',
    ],
    next: {
      label: 'Open My Properties',
      to: (link) => link('account.dashboard@1', { tab: 'properties' }),
    },
  },
  {
    question: 'How do I edit, withdraw or delete my listing?',
    keywords: 'change update price upload photos',
    answer: [
      'Find it under My Properties in your dashboard. There you can edit its details and photographs, or mark it as under offer, let or sold. Withdrawing it takes it out of public view, and a withdrawn listing or a draft can be deleted.',
    ],
    next: {
      label: 'Manage your listings',
      to: (link) => link('account.dashboard@1', { tab: 'properties' }),
    },
  },
  {
    question: 'Can I add many properties at once?',
    keywords: 'bulk import upload',
    answer: [
      'Yes. Import a spreadsheet, as a CSV or an Excel (.xlsx) file, and add the photographs afterwards. You can export your listings in the same way.',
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
    keywords: 'WhatsApp location privacy hide',
    answer: [
      'Only if you choose. The map shows an approximate position unless you opt for the exact pin, and a GhanaPost GPS address appears only with an exact pin. Visitors see just the contact details that you publish on the listing.',
    ],
  },
];
