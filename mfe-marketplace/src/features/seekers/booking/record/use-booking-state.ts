import { useAuth } from '@efie/contract';
import { useState } from 'react';
import type { Booking } from '../types';
import { bookingState } from './booking-state';

export function useBookingState(booking: Booking) {
  const [now] = useState(Date.now);
  return bookingState(booking, useAuth().user?.id, now);
}
