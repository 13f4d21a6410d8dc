import type { Role } from '@efie/contract';

export const roles: { value: Role; label: string; description: string }[] = [
  { value: 'user', label: 'Seeker', description: 'Saves, enquires and books viewings.' },
  { value: 'landlord', label: 'Lister', description: 'Also publishes listings.' },
  { value: 'admin', label: 'Admin', description: 'Also runs the site, and manages other admins.' },
];
