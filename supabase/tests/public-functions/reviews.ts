export const visitors = ['listing_reviews', 'send_report'];
export const members = ['save_review', 'remove_review'];
