-- Every input of the calculator, within the limits of its fields. Money is in pesewas.
create table public.saved_calculations (
  id bigint generated always as identity primary key,
  user_id uuid not null default auth.uid() references auth.users on delete cascade,
  property_value bigint not null check (property_value between 5000000 and 100000000000),
  down_payment bigint not null default 0 check (down_payment between 0 and property_value - 1),
  -- The browser's own kind of number, so that reopening gives the same result to the pesewa.
  interest_rate double precision not null check (interest_rate between 0 and 100),
  loan_term integer not null check (loan_term between 5 and 25),
  property_tax bigint not null default 0 check (property_tax between 0 and 100000000000),
  home_insurance bigint not null default 0 check (home_insurance between 0 and 100000000000),
  -- Empty for anywhere in Ghana.
  city text not null default '' check (city ~ '^[a-z-]{0,40}$'),
  created_at timestamptz not null default now(),
  unique (
    user_id, property_value, down_payment, interest_rate, loan_term, property_tax, home_insurance,
    city
  )
);

create function private.limit_saved_calculations()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
declare
  most constant integer := 100;
begin
  -- Its lock also makes one user's simultaneous saves count one after another.
  perform private.limit_rate('saved_calculations', new.user_id::text, 200, '1 hour');

  if (select count(*) from public.saved_calculations where user_id = new.user_id) > most then
    raise sqlstate 'PT409' using message = format(
      'You can keep up to %s calculations. Delete one to save another.', most
    );
  end if;
  return null;
end;
$$;

create trigger limit_saved_calculations
after insert on public.saved_calculations
for each row execute function private.limit_saved_calculations();

alter table public.saved_calculations enable row level security;

grant all on public.saved_calculations to service_role;

grant
  select,
  insert (
    property_value, down_payment, interest_rate, loan_term, property_tax, home_insurance, city
  ),
  delete
on public.saved_calculations
to authenticated;

select private.explain_suspension_on('public.saved_calculations');

create policy "Users read their own calculations"
on public.saved_calculations for select to authenticated
using (user_id = (select auth.uid()));

create policy "Users save calculations"
on public.saved_calculations for insert to authenticated
with check (user_id = (select auth.uid()) and (select private.is_active()));

create policy "Users delete their own calculations"
on public.saved_calculations for delete to authenticated
using (user_id = (select auth.uid()) and (select private.is_active()));

-- Ten a page, newest first.
create function public.saved_calculation_page(page integer default 1)
returns jsonb
language sql
stable
set search_path = ''
return (
  select figures || jsonb_build_object(
    'items', to_jsonb(array(
      select jsonb_build_object(
        'id', id,
        'savedAt', created_at,
        'city', city,
        'inputs', jsonb_build_object(
          'amount', property_value,
          'downPayment', down_payment,
          'rate', interest_rate,
          'term', loan_term,
          'propertyTax', property_tax,
          'homeInsurance', home_insurance
        )
      )
      from public.saved_calculations
      order by id desc
      limit size offset skipped
    ))
  )
  from private.paging((select count(*) from public.saved_calculations), page, 10)
);

grant execute on function public.saved_calculation_page to authenticated, service_role;

select private.declare_personal_data(
  'public.saved_calculations', 'user_id', label => 'Saved calculations'
);
