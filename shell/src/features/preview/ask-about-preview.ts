import type { Host } from '@efie/contract';
import { previewPath } from '@efie/contract/core';

export type Answer = { firstPage: string } | { refusal: string } | { failed: true };

/** GET asks whether this user may preview the release, and POST starts the preview. */
export async function askAboutPreview(
  { supabase }: Host,
  method: 'GET' | 'POST',
  app: string,
  release: string,
): Promise<Answer> {
  try {
    const { data } = await (await supabase()).auth.getSession();
    const path = [previewPath, encodeURIComponent(app), encodeURIComponent(release)].join('/');
    const response = await fetch(path, {
      method,
      headers: { authorization: `Bearer ${data.session?.access_token}` },
    });
    const { firstPage, message } = (await response.json()) as Record<string, string>;
    if (firstPage) return { firstPage };
    return message ? { refusal: message } : { failed: true };
  } catch {
    return { failed: true };
  }
}
