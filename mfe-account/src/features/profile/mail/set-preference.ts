import { settingsApi, type Settings } from '../get-settings';

/** Without a topic, it is about the newsletter. */
interface Preference {
  userId: string;
  topic?: string;
  subscribed: boolean;
}

function apply(settings: Settings, { topic, subscribed }: Preference) {
  const chosen = settings.topics.find(({ name }) => name === topic);
  if (chosen) chosen.isSubscribed = subscribed;
  else settings.newsletter = subscribed;
}

export const { useSetPreferenceMutation } = settingsApi.injectEndpoints({
  endpoints: (build) => ({
    setPreference: build.mutation<unknown, Preference>({
      query:
        ({ userId, topic, subscribed }) =>
        (supabase) =>
          topic === undefined
            ? supabase
                .from('profile_details')
                .update({ newsletter: subscribed })
                .eq('user_id', userId)
                .select('user_id')
                .single()
            : supabase.rpc('set_mail_preference', { topic, subscribed }),
      onQueryStarted(preference, { dispatch, queryFulfilled }) {
        const shown = dispatch(
          settingsApi.util.updateQueryData('profileSettings', undefined, (settings) =>
            apply(settings, preference),
          ),
        );
        queryFulfilled.catch(shown.undo);
      },
      // Quick changes can reach the database out of order, so its word is the last.
      invalidatesTags: ['Settings'],
    }),
  }),
});
