import type { ComponentType } from 'react';

const BookingConfirmation: ComponentType<{ bookingId: string }> = () => null;

export default BookingConfirmation;
