export const visitors = ['tour_page'];
