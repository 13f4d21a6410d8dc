export const visitors = ['count_alternatives', 'suggest_places'];
