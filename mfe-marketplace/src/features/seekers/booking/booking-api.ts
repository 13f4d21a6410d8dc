import { api } from '../../../api';

/** A change to any booking alters the free hours too, so one tag covers both. */
export const bookingApi = api.enhanceEndpoints({ addTagTypes: ['Booking'] });
