import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const { PATH = '', PROGRAMFILES, LOCALAPPDATA } = process.env;
const windowsRoots = [PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA].filter(Boolean);
const onPath = (names) =>
  names.flatMap((name) => PATH.split(delimiter).flatMap((folder) => [join(folder, name), join(folder, `${name}.exe`)]));
const inWindows = (paths) => windowsRoots.flatMap((root) => paths.map((path) => join(root, path)));

/** `CHROME_PATH`, or a Chromium, Chrome or Edge on the PATH or in its usual place. */
export function findChrome() {
  if (process.env.CHROME_PATH) return [process.env.CHROME_PATH].find(existsSync);
  return [
    ...onPath([
      // It has no windows of its own to draw, which makes the tests a third quicker.
      'chromium-headless-shell',
      'chromium',
      'chromium-browser',
      'google-chrome',
      'google-chrome-stable',
      'chrome',
      'microsoft-edge',
      'msedge',
    ]),
    ...['Chromium', 'Google Chrome', 'Microsoft Edge'].map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    '/opt/google/chrome/chrome',
    '/opt/microsoft/msedge/msedge',
    '/snap/bin/chromium',
    ...inWindows([
      'Chromium/Application/chrome.exe',
      'Google/Chrome/Application/chrome.exe',
      'Microsoft/Edge/Application/msedge.exe',
    ]),
  ].find(existsSync);
}

/** `FIREFOX_PATH`, or a Firefox on the PATH or in its usual place. */
export function findFirefox() {
  if (process.env.FIREFOX_PATH) return [process.env.FIREFOX_PATH].find(existsSync);
  return [
    ...onPath(['firefox-esr', 'firefox']),
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    '/snap/bin/firefox',
    ...inWindows(['Mozilla Firefox/firefox.exe']),
  ].find(existsSync);
}

export const CHROME_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--enable-unsafe-swiftshader',
];
