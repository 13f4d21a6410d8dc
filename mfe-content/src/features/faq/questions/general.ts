import type { Question } from '../types';

export const general: Question[] = [
  {
    question: 'How much rent advance can a landlord ask for?',
    keywords: 'law legal limit maximum upfront 1 2 two years',
    answer: [
      'Section 25(5) of the Rent Act 1963 (Act 220) caps the advance at one month on a monthly tenancy, and at six months on a longer one, although landlords commonly ask for 12 to 24. Whatever you agree, get a written tenancy agreement and a receipt.',
    ],
  },
  {
    question: 'How much cash do I need to move into a rental?',
    keywords: 'caution security deposit commission agent fee',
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
    keywords: 'fraud fake cheat safe safety report complain',
    answer: [
      'Never send money, by mobile money or otherwise, for a property that you have not seen. Before you travel, ask whether it is still available and what every fee will be. Ask an agent for their Real Estate Agency Council licence, and ask for proof of ownership before you pay an advance.',
      'If a listing looks false, report it from its page, and an admin will look at it.',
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
    keywords: 'USD currency exchange',
    answer: [
      'Advertising in a foreign currency needs the authority of the Bank of Ghana. One currency also lets you compare any two listings. A listing without a figure reads “Price on request”, and is left out when you filter by price.',
    ],
  },
  {
    question: 'How do I book a viewing?',
    keywords: 'visit inspection appointment cancel reschedule',
    answer: [
      'Open the listing, log in and choose a free hour. You see any viewing fee that the lister has stated before you book. The lister then confirms or declines, and we tell you by e-mail. Your bookings are in your dashboard, where you can cancel one.',
    ],
    next: {
      label: 'See your bookings',
      to: (link) => link('account.dashboard@1', { tab: 'bookings' }),
    },
  },
  {
    question: 'Can you tell me about new listings and price drops?',
    keywords: 'alerts notifications favourites favorites wishlist',
    answer: [
      'Yes, once you have an account. Save a search, and we e-mail you its new matches. Save a property, and we tell you when its price drops or it leaves the market. A favourite is only a shortlist, and sends you nothing.',
    ],
  },
  {
    question: 'Do I pay rent or fees through this site?',
    keywords:
      'MoMo mobile money MTN Telecel Vodafone AirtelTigo Airtel wallet credit debit card online refund',
    answer: [
      'No. Any payment that you see here is a simulation, and moves no money. We never ask for a card number or a mobile money (MoMo) PIN. Rent, viewing fees and commission are between you and the lister.',
    ],
  },
  {
    question: 'How do I choose an agent, and what does a consultation cost?',
    answer: [
      'Search the directory by name, expertise or area. An agent’s rating is the average of the reviews of their listings, and their sales are the listings that they have marked as sold here. With neither, they show as a new agent.',
      'Book an hour’s consultation from the agent’s page. Each agent sets their own fee, which you see before you book and pay to them directly. If none is stated, ask first.',
    ],
    next: { label: 'Find an agent', to: (link) => link('content.agents@1', {}) },
  },
  {
    question: 'What does a verified agent’s badge mean?',
    answer: [
      'One of our admins has checked that agent’s name and licence number, and the badge goes if either changes. It says nothing about a property’s title, so still make your own checks.',
    ],
  },
  {
    question: 'Do I need an account?',
    keywords:
      'register registration sign-up create confirmation verification activation e-mail receive',
    answer: [
      'Not to search, to see a lister’s contact details or to use the mortgage calculator. You need one to save listings, book a viewing or write a review, and it is free. We send a link to confirm your e-mail address; if it does not arrive, look in your spam folder, or try to log in and we will offer you another.',
    ],
  },
  {
    question: 'I forgot my password. How do I log in?',
    keywords: 'forgotten forget lost reset recover change login sign-in locked account',
    answer: [
      'Choose Forgot Password on the login page and give your e-mail address. We send a link that lets you set a new password; if it does not arrive, look in your spam folder. While you are logged in, you can change your password in your profile.',
    ],
    next: { label: 'Go to the login page', to: (link) => link('account.login@1', {}) },
  },
  {
    question: 'What are my rights over my personal data?',
    keywords: 'privacy close delete account unsubscribe stop e-mails newsletter',
    answer: [
      'Under the Data Protection Act 2012 (Act 843) you can ask to see the data that we hold about you, have it corrected, and stop direct marketing. Your profile lets you download your data, change your details, choose your emails and delete your account.',
    ],
    next: { label: 'Read the Privacy Policy', to: (link) => link('content.privacy@1', {}) },
  },
];
