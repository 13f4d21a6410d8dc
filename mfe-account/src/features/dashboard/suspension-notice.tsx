import { Alert } from '@efie/shared-ui';
import { api } from '../../api';
import styles from './area-layout.module.css';

const { useSuspensionNoticeQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    suspensionNotice: build.query<string | null, undefined>({
      query: () => (supabase) => supabase.rpc('suspension_notice', undefined, { get: true }),
      keepUnusedDataFor: 0,
    }),
  }),
});

export function SuspensionNotice() {
  const { data: notice } = useSuspensionNoticeQuery(undefined);
  return (
    notice && (
      <Alert tone="warning" className={styles.notice}>
        {notice}
      </Alert>
    )
  );
}
