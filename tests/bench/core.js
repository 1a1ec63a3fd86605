// The release build of the core behind the GM's window, with no window.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Bridge } from '../e2e/support/bridge.js';
import { TARGET } from '../e2e/support/paths.js';

export class Core {
  #bridge;
  #tasks = [];

  constructor(app) {
    this.app = app;
    this.#bridge = new Bridge(join(TARGET, 'release/examples/bridge'), [], app.env);
    this.#bridge.send('main', 'watch_tasks', {}, ({ Ok }) => (this.#tasks = Ok));
  }

  /** Runs `use` on a fresh core that has this file open, once its backup is made. */
  static async on(app, path, use) {
    const core = new Core(app);
    try {
      await core.open(path);
      await core.idle();
      return await use(core);
    } finally {
      await core.close();
      await core.#bridge.kill();
    }
  }

  async ask(command, fields) {
    const reply = await this.#bridge.ask('main', command, fields);
    if ('Err' in reply) throw new Error(reply.Err.message);
    return reply.Ok;
  }

  open = (path) => this.ask('manage', { request: { type: 'open', path } });
  close = () => this.ask('manage', { request: { type: 'close' } });
  act = (action) => this.ask('act', { action });
  lookUp = (query) => this.ask('look_up', { query });
  file = (errand) => this.ask('run_errand', { errand });

  /** Resolves when no slow work has been seen for a moment, with the time at which some last was. */
  async idle() {
    let busy = performance.now();
    while (performance.now() - busy < 100) {
      await sleep(1);
      if (this.#tasks.length > 0) busy = performance.now();
    }
    return busy;
  }

  /** The folder of the only campaign that has backups. */
  get backups() {
    const all = join(this.app.home, 'backups');
    return join(
      all,
      readdirSync(all).find((name) => name.startsWith('campaign-')),
    );
  }

  get peakMegabytes() {
    const status = readFileSync(`/proc/${this.#bridge.pid}/status`, 'utf8');
    return (Number(/VmHWM:\s*(\d+)/.exec(status)[1]) * 1024) / 1e6;
  }
}
