import { releaseUrl, type Registry } from '@efie/contract/core';
import { integrityOf } from '@efie/release';
import { expect } from '@playwright/test';

async function download(address: string) {
  const response = await fetch(address);
  expect(response.status, address).toBe(200);
  return Buffer.from(await response.arrayBuffer());
}

/** Fetches /mortgage and the code that it names, checks every hash, and gives mortgage's release. */
export async function loadMortgage(url: string) {
  const html = (await download(`${url}/mortgage`)).toString();
  const tags = html.match(/<[^<>]+ integrity="[^<>]+>/g) ?? [];
  for (const tag of tags) {
    const path = / (?:src|href)="([^"]+)"/.exec(tag)?.[1];
    expect(tag).toContain(integrityOf(await download(`${url}${path}`)));
  }
  const releases = new Set(tags.flatMap((tag) => /\/mortgage\/([^/]+)\//.exec(tag)?.[1] ?? []));
  expect(releases.size, 'releases of mortgage in one page').toBe(1);
  return [...releases][0];
}

/** Every file of every live release, lazy ones included. */
export async function loadEverything(url: string) {
  const { shell, remotes } = JSON.parse(
    (await download(`${url}/registry.json`)).toString(),
  ) as Registry;
  for (const release of [shell, ...remotes]) {
    for (const [file, integrity] of Object.entries(release.files)) {
      expect(integrityOf(await download(url + releaseUrl(release) + file))).toBe(integrity);
    }
  }
}
