// The real core in a process of its own (tests/bridge), spoken to in lines of JSON.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

export class Bridge {
  #child;
  #listeners = [];

  constructor(program, options, env) {
    this.#child = spawn(program, options, { env, stdio: ['pipe', 'pipe', 'inherit'] });
    // A page may still be asking when the core is killed.
    this.#child.stdin.on('error', () => {});
    createInterface(this.#child.stdout).on('line', (line) => {
      // A kill can cut the last line short.
      if (this.#child.killed) return;
      const { id, reply } = JSON.parse(line);
      this.#listeners[id](reply);
    });
  }

  get pid() {
    return this.#child.pid;
  }

  /** `receive` gets `{ Ok }` or `{ Err }`: once, or for a `watch_` command at each change. */
  send(window, command, fields, receive) {
    const id = this.#listeners.push(receive) - 1;
    this.#child.stdin.write(`${JSON.stringify({ id, window, call: { command, ...fields } })}\n`);
  }

  ask(window, command, fields) {
    return new Promise((receive) => this.send(window, command, fields, receive));
  }

  /** As a power cut would: with no chance to save. */
  async kill() {
    if (this.#child.kill('SIGKILL')) await once(this.#child, 'exit');
  }
}
