import { api } from '../../../api';

export interface DataExport {
  exportedAt: string;
  files: { bucket: string; path: string }[];
}

export const { useExportDataMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    exportData: build.mutation<DataExport, undefined>({
      query: () => async (supabase) => {
        const { data, error } = await supabase.rpc('export_my_data');
        if (error) return { error };

        const files = data.files.map(({ bucket, path }) => ({
          bucket,
          path,
          url: `${location.origin}/storage/v1/object/public/${bucket}/${path}`,
        }));
        return { data: { ...data, files }, error };
      },
    }),
  }),
});
