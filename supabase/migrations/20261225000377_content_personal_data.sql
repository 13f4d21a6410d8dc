select private.declare_personal_data('public.agents', 'user_id', label => 'Agent profile');
select private.declare_personal_data('public.agent_contacts', 'agent_id');
select private.declare_personal_data('public.agent_verifications', 'agent_id');
