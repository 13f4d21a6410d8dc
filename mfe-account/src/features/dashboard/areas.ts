/** The two areas that share the layout. */
export const areas = {
  dashboard: { name: 'Dashboard', path: '/dashboard', slot: 'dashboard.tab@1' },
  admin: { name: 'Admin', path: '/admin', slot: 'admin.tab@1' },
} as const;

export type Area = (typeof areas)[keyof typeof areas];

/** `/dashboard` itself sends an admin to `/admin`, so their way back names the tab. */
export const ownHomePath = '/dashboard/home';
