import { spawn } from 'node:child_process';

/** No shell takes part, so nothing in the URL is ever read as a command. */
function opener(url: string): [command: string, args: string[]] {
  if (process.platform === 'darwin') return ['open', [url]];
  if (process.platform === 'win32') return ['rundll32', ['url.dll,FileProtocolHandler', url]];
  return [process.env.WSL_DISTRO_NAME ? 'wslview' : 'xdg-open', [url]];
}

export function openBrowser(url: string, onFailure: () => void): void {
  spawn(...opener(url), { stdio: 'ignore', detached: true })
    .on('error', onFailure)
    .on('exit', (status) => status && onFailure())
    .unref();
}
