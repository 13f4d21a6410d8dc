export const bookingPath = (id: number) => `/confirmation?booking=${id}`;
