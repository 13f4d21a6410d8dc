import type { Extra } from './extra';

/** Invented figures, people and links, which show an admin what the site can hold. */
export const sampleAbout: Extra = () => `
  insert into public.about_entries (kind, title, caption, body, sort_order, is_sample)
  values
    ('figure', '98%', 'Client satisfaction', '', 1, true),
    ('figure', '4.9', 'Rating from 325 reviews', '', 2, true),
    ('leader', 'Abena Owusu-Darko', 'Chief Executive',
      'Abena managed rentals in Accra for ten years, and answers for what a listing must tell you.',
      1, true),
    ('leader', 'Selorm Agbeko', 'Head of Operations',
      'Selorm trained as a land surveyor, and leads the team that checks licences and reports.',
      2, true),
    ('testimonial', 'Efua A.', 'Tenant in Adentan',
      'I knew the advance and the commission before I left the house, so I only viewed rooms that I could pay for.',
      1, true),
    ('testimonial', 'Ibrahim S.', 'Landlord in Tamale',
      'People book a time and arrive having read about the water and the meter. My phone is much quieter.',
      2, true),
    ('social', 'Facebook', '', 'https://example.com/facebook', 1, true),
    ('social', 'Instagram', '', 'https://example.com/instagram', 2, true)`;
