export const visitors = ['map_markers', 'map_overview', 'tour_page'];
