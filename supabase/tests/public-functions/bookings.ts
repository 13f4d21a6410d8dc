export const visitors = ['appointment_page', 'bookable_agents'];

export const members = [
  'cancel_booking',
  'confirm_booking',
  'decline_booking',
  'move_booking',
  'request_booking',
];
