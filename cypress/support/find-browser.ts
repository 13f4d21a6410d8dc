import { chromium } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

const { env } = process;
const isFile = (path: string) => statSync(path, { throwIfNoEntry: false })?.isFile() === true;
const onPath = (name: string) => (env.PATH ?? '').split(delimiter).map((each) => join(each, name));

// A headless shell opens a page in a quarter of the time, but cannot show it.
const isHeaded = process.argv.some((each) => ['--headed', '--debug', '--ui'].includes(each));
const headlessShells = isHeaded ? [] : ['chromium-headless-shell', 'chrome-headless-shell'];

function usualPlaces(): string[] {
  const macApps = ['/Applications', join(homedir(), 'Applications')].flatMap((folder) =>
    ['Google Chrome', 'Chromium'].map((app) => join(folder, `${app}.app/Contents/MacOS`, app)),
  );
  const windowsPrograms = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA].flatMap(
    (folder) => (folder ? [join(folder, 'Google/Chrome/Application/chrome.exe')] : []),
  );
  return [
    ...headlessShells.flatMap(onPath),
    ...['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser'].flatMap(onPath),
    ...macApps,
    ...windowsPrograms,
    chromium.executablePath(),
  ];
}

/** Ubuntu's `chromium-browser` is a script that only says to install a snap. */
const works = (path: string) =>
  isFile(path) && (process.platform !== 'linux' || spawnSync(path, ['--version']).status === 0);

const hasApt = process.getuid?.() === 0 && onPath('apt-get').some(isFile);
const debian = (name: string) =>
  `apt-get update && apt-get install --yes --no-install-recommends ${name}`;

function installers(): string[] {
  const packages = isHeaded ? ['chromium'] : ['chromium-headless-shell', 'chromium'];
  const playwright = `npx playwright install --no-shell ${hasApt ? '--with-deps ' : ''}chromium`;
  return hasApt ? [...packages.map(debian), playwright] : [playwright];
}

function findOrInstall(name: string, setting: string, places: string[], commands: string[]) {
  const named = env[setting];
  if (named && works(named)) return named;
  if (named) throw new Error(`${setting} must be a ${name} program, but it is ${named}.`);

  let browser = places.find(works);
  for (const command of commands) {
    if (browser) break;
    console.log(`No ${name} was found. Running: ${command}`);
    spawnSync(command, {
      shell: true,
      stdio: 'inherit',
      env: { ...env, DEBIAN_FRONTEND: 'noninteractive' },
    });
    browser = places.find(works);
  }
  if (browser) return browser;
  throw new Error(`No ${name} could be found or installed. Set ${setting} to one.`);
}

/** The path of a Chrome or Chromium, which is installed first if the machine has none. */
export const findBrowser = () =>
  findOrInstall('Chrome or Chromium', 'CHROME_PATH', usualPlaces(), installers());

/** The path of a Firefox, which is installed first if the machine has none and apt can. */
export const findFirefox = () =>
  findOrInstall(
    'Firefox',
    'FIREFOX_PATH',
    [
      ...['firefox-esr', 'firefox'].flatMap(onPath),
      '/Applications/Firefox.app/Contents/MacOS/firefox',
    ],
    hasApt ? [debian('firefox-esr')] : [],
  );
