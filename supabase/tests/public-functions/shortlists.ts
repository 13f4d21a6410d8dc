export const members = ['saved_search_list', 'shortlist_page', 'shortlisted_ids'];
