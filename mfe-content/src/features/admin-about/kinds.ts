import type { EntryKind } from '../about/about-api';

interface Kind {
  noun: string;
  heading: string;
  /** The label of each field that this kind uses. */
  labels: { title: string; caption?: string; body?: string };
}

export const kinds: Record<EntryKind, Kind> = {
  story: { noun: 'section', heading: 'Story', labels: { title: 'Heading', body: 'Text' } },
  figure: {
    noun: 'figure',
    heading: 'Figures',
    labels: { title: 'Figure', caption: 'What it measures' },
  },
  leader: {
    noun: 'leader',
    heading: 'Leadership',
    labels: { title: 'Name', caption: 'Role', body: 'Profile' },
  },
  testimonial: {
    noun: 'testimonial',
    heading: 'Testimonials',
    labels: { title: 'Name', caption: 'Who they are', body: 'Their words' },
  },
  social: {
    noun: 'social link',
    heading: 'Social links',
    labels: { title: 'Network', body: 'Address' },
  },
};
