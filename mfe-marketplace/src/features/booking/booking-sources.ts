/**
 * What to listen to for the bookings that match `filter`. A booking is deleted with either side's
 * account, and a filtered source hears no deletes, so the user's notice of it is heard instead.
 */
export const bookingSources = (user: { id: string }, filter: string) => [
  { table: 'bookings' as const, filter },
  { table: 'notifications' as const, filter: `user_id=eq.${user.id}` },
];
