// The real app, started and driven through WebKit's WebDriver.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { end } from './desktop.js';
import { Installation } from './installation.js';
import { delayFrames, LAG } from './lag.js';
import { Page } from './page.js';
import { TARGET } from './paths.js';
import { until } from './until.js';

export class App extends Installation {
  #driver;
  #url;
  #current;

  constructor(desktop, programs = join(TARGET, 'debug'), name = 'obverse') {
    super(desktop.folder, programs, { ...desktop.env, TAURI_WEBVIEW_AUTOMATION: 'true' });
    this.desktop = desktop;
    this.program = join(programs, name);
  }

  /** Starts the app, and returns the GM's window. */
  async start(...options) {
    const port = await freePort();
    this.#driver = spawn('WebKitWebDriver', [`--port=${port}`], { env: this.env, stdio: 'ignore' });
    this.#url = `http://127.0.0.1:${port}`;
    this.#current = null;
    await until(() => this.#call('GET', '/status'));
    // The shell notes its process id and the time, and then becomes the app.
    const args = [
      '-c',
      'echo $$ $(date +%s%3N) >"$OBVERSE_HOME.pid"; exec "$0" "$@"',
      this.program,
      ...options,
    ];
    const alwaysMatch = { 'webkitgtk:browserOptions': { binary: '/bin/sh', args } };
    const { sessionId } = await this.#call('POST', '/session', { capabilities: { alwaysMatch } });
    this.#url += `/session/${sessionId}`;
    [this.pid, this.startedAt] = readFileSync(`${this.home}.pid`, 'utf8').split(' ').map(Number);
    const gm = await this.window('Obverse');
    await gm.settled();
    return gm;
  }

  get running() {
    const status = `/proc/${this.pid}/status`;
    // Its files stay open until its last thread has gone.
    try {
      return !/State:\s+Z.*Threads:\s+1\n/s.test(readFileSync(status, 'utf8'));
    } catch {
      return false;
    }
  }

  /** The ids of the app's process and of all that it has started. */
  processes(pid = this.pid) {
    const children = readdirSync(`/proc/${pid}/task`).flatMap((task) =>
      readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').split(' ').filter(Boolean),
    );
    return [pid, ...children.flatMap((child) => this.processes(Number(child)))];
  }

  /** As a power cut would: with no chance to save. */
  async kill() {
    if (!this.#driver) return;
    if (this.running) process.kill(this.pid, 'SIGKILL');
    await until(() => assert.ok(!this.running));
    await end(this.#driver);
    this.#driver = null;
  }

  /** Windows are listed in no fixed order, and are blank for a moment. */
  window(title) {
    return until(async () => {
      for (const handle of await this.#call('GET', '/window/handles')) {
        const page = new Page(driverOver((...call) => this.#callIn(handle, ...call)));
        const isIt = (title) => document.title === title && !!document.querySelector('main');
        if (!(await page.run(isIt, title))) continue;
        await page.run(countQueries);
        if (LAG) await page.run(delayFrames, LAG);
        return page;
      }
      throw new Error(`no window is titled ${title}`);
    });
  }

  /** Has xdotool do something to the window with this title. */
  onWindow(title, ...words) {
    const search = ['search', '--onlyvisible', '--all', '--pid', this.pid, '--name', `^${title}$`];
    return String(this.desktop.run('xdotool', ...search, ...words));
  }

  /** Brings a window to the front, as a click on its title bar would. */
  focus(title) {
    this.onWindow(title, 'windowactivate', '--sync');
  }

  /** Where a window is on the desktop, or null if there is none. */
  box(title) {
    if (this.#lacks(() => this.onWindow(title))) return null;
    const said = this.onWindow(title, 'getwindowgeometry', '--shell', '%1');
    const lines = [...said.matchAll(/^(X|Y|WIDTH|HEIGHT)=(.*)/gm)];
    return Object.fromEntries(lines.map(([, name, value]) => [name.toLowerCase(), Number(value)]));
  }

  /** Answers the system's file dialog by typing a path into it. */
  async answerDialog(title, path) {
    const find = () =>
      String(this.desktop.run('xdotool', 'search', '--onlyvisible', '--name', `^${title}$`));
    const dialog = (await until(find)).trim();
    this.desktop.run('xdotool', 'windowactivate', '--sync', dialog);
    await sleep(500);
    // GTK takes no typed folder while it is showing recent files.
    if (title === 'Choose a folder') this.desktop.run('xdotool', 'key', 'alt+Home', 'sleep', '0.5');
    this.desktop.run('xdotool', 'key', title === 'Save as' ? 'ctrl+a' : 'ctrl+l');
    this.desktop.run('xdotool', 'type', path);
    // GTK ignores Enter while it is still completing the name.
    await until(async () => {
      await sleep(400);
      if (this.#lacks(find)) return;
      this.desktop.run('xdotool', 'key', 'Return');
      await sleep(400);
      assert.ok(this.#lacks(find));
    });
  }

  #lacks(find) {
    try {
      return !find();
    } catch {
      return true;
    }
  }

  async #callIn(handle, ...call) {
    if (this.#current !== handle) await this.#call('POST', '/window', { handle });
    this.#current = handle;
    return this.#call(...call);
  }

  async #call(method, path, body) {
    const signal = AbortSignal.timeout(60_000);
    const response = await fetch(this.#url + path, {
      method,
      signal,
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
}

/** Runs in the page: keeps count of the queries that have no answer yet. Tauri sends each by `fetch`. */
function countQueries() {
  if ('queries' in window) return;
  const { fetch } = window;
  window.queries = 0;
  window.fetch = (url, options) => {
    const count = Number(String(url).endsWith('/look_up'));
    window.queries += count;
    return fetch(url, options).finally(() => (window.queries -= count));
  };
}

/** What a `Page` needs of its engine, as WebDriver calls. */
const driverOver = (call) => ({
  run: (script, args) =>
    call('POST', '/execute/sync', { script: `return (${script})(...arguments)`, args }),
  perform: (source) => call('POST', '/actions', { actions: [source] }),
  reload: () => call('POST', '/refresh', {}),
  screenshot: async () => Buffer.from(await call('GET', '/screenshot'), 'base64'),
});

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
