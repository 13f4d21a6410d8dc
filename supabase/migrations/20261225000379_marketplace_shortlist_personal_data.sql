select private.declare_personal_data('public.favorites', 'user_id', label => 'Favorites');
select private.declare_personal_data('public.saved_properties', 'user_id', label => 'Saved properties');
select private.declare_personal_data('public.saved_searches', 'user_id', label => 'Saved searches');
select private.declare_personal_data('private.digest_turns', 'user_id');
select private.declare_personal_data('private.digested_listings', 'user_id');
select private.declare_personal_data(
  'public.list_changes', 'user_id',
  withheld => 'Only a signal that keeps the lists live'
);
