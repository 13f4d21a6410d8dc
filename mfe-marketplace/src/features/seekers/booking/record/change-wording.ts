import type { BookingChange } from './booking-state';

interface ChangeWording {
  button: string;
  question: string;
  agree: string;
  note: string;
  done: string;
  failed: string;
}

export const changeWording: Record<BookingChange, ChangeWording> = {
  confirm: {
    button: 'Confirm',
    question: 'Confirm this booking?',
    agree: 'Yes, confirm',
    note: 'Directions or a note',
    done: 'Booking confirmed',
    failed: 'Failed to confirm booking',
  },
  move: {
    button: 'Move',
    question: 'Move this booking',
    agree: 'Move and confirm',
    note: 'Reason or a note',
    done: 'Booking moved',
    failed: 'Failed to move booking',
  },
  decline: {
    button: 'Decline',
    question: 'Decline this request?',
    agree: 'Yes, decline',
    note: 'Reason',
    done: 'Booking declined',
    failed: 'Failed to decline booking',
  },
  cancel: {
    button: 'Cancel booking',
    question: 'Cancel this booking?',
    agree: 'Yes, cancel it',
    note: 'Reason',
    done: 'Booking cancelled successfully',
    failed: 'Failed to cancel booking',
  },
};
