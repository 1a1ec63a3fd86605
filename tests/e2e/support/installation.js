// A data folder and the programs that use it. `App` and `BrowserApp` add the windows.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';

export class Installation {
  #folder;

  constructor(folder, programs, env) {
    this.cli = join(programs, 'obverse-cli');
    this.#folder = folder;
    this.#moveHome(env);
  }

  #moveHome(env) {
    this.home = mkdtempSync(join(this.#folder, 'home-'));
    this.env = { ...env, OBVERSE_HOME: this.home };
  }

  /** Ends the app, and makes its next start a first run. */
  async reinstall() {
    await this.kill();
    rmSync(this.home, { recursive: true, maxRetries: 5 });
    this.#moveHome(this.env);
  }

  async openDisplay(gm) {
    await gm.click('Open display');
    await gm.sees('Live');
    return this.window('Obverse display');
  }

  /** The files in the data folder whose bytes match. */
  filesMatching(pattern) {
    const matches = (path) => statSync(path).isFile() && pattern.test(readFileSync(path, 'latin1'));
    try {
      return readdirSync(this.home, { recursive: true })
        .map((name) => join(this.home, name))
        .filter(matches);
    } catch (error) {
      // A backup that was being written has been given its final name.
      if (error.code === 'ENOENT') return this.filesMatching(pattern);
      throw error;
    }
  }

  /** Plays actions into a campaign file with obverse-cli, and returns the last view. */
  prepare(file, actions) {
    const input = [{}, ...actions.map((action) => ({ do: action }))]
      .map((request) => JSON.stringify(request))
      .join('\n');
    const output = execFileSync(this.cli, ['play', file], {
      input,
      env: this.env,
      maxBuffer: 2 ** 28,
    });
    const replies = String(output)
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    for (const reply of replies) assert.ok(reply.ok, reply.error?.message);
    return replies.at(-1).view;
  }

  /** Starts the app on a new campaign that these actions have been played into. */
  startWith(actions, title = 'Harbour City') {
    this.file = join(this.home, `${title}.obverse`);
    this.prepare(this.file, actions);
    return this.start(this.file);
  }
}
