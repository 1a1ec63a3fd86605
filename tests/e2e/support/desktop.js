// A virtual laptop beside a projector. It needs Xorg's dummy driver: GTK ignores Xvfb's extra
// monitors.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { until } from './until.js';

const XORG = `
Section "ServerFlags"
  Option "AutoAddDevices" "off"
EndSection
Section "Device"
  Identifier "virtual"
  Driver "dummy"
  VideoRam 128000
EndSection
Section "Screen"
  Identifier "desk"
  Device "virtual"
  DefaultDepth 24
EndSection
`;

export const LAPTOP = { output: 'DUMMY0', x: 0, width: 1280, height: 800 };
export const PROJECTOR = { output: 'DUMMY1', x: 1280, width: 1920, height: 1080 };

export class Desktop {
  folder = mkdtempSync(join(tmpdir(), 'obverse-'));
  env = {
    ...process.env,
    GDK_BACKEND: 'x11',
    NO_AT_BRIDGE: '1',
    XDG_CACHE_HOME: join(this.folder, 'cache'),
    XDG_DATA_HOME: join(this.folder, 'data'),
  };
  #running = [];
  #modes = new Set();

  async start(monitors) {
    const config = join(this.folder, 'xorg.conf');
    writeFileSync(config, XORG);
    const log = join(this.folder, 'xorg.log');
    const options = [
      '-displayfd',
      '3',
      '-noreset',
      '-nolisten',
      'tcp',
      '-config',
      config,
      '-logfile',
      log,
    ];
    this.env.DISPLAY = `:${await this.#announced('Xorg', options)}`;
    this.arrange(monitors);
    this.env.DBUS_SESSION_BUS_ADDRESS = await this.#announced('dbus-daemon', [
      '--session',
      '--nofork',
      '--print-address=3',
    ]);
    this.#running.unshift(spawn('openbox', { env: this.env, stdio: 'ignore' }));
    await until(() => this.run('xdotool', 'get_num_desktops'));
  }

  /** Starts a program, and waits for what it writes to descriptor 3 when it is ready. */
  async #announced(program, options) {
    const child = spawn(program, options, {
      env: this.env,
      stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
    });
    this.#running.unshift(child);
    const [said] = await once(child.stdio[3], 'data', { signal: AbortSignal.timeout(20_000) });
    return String(said).trim();
  }

  arrange({ projector = true } = {}) {
    this.plug(LAPTOP, '--primary');
    if (projector) this.plug(PROJECTOR);
    else this.unplug(PROJECTOR);
  }

  /** Plugs a monitor in, or changes its size or place. */
  plug({ output, x, width, height }, ...more) {
    const mode = `${output}-${width}x${height}`;
    const timings = [
      width,
      width + 8,
      width + 16,
      width + 80,
      height,
      height + 2,
      height + 4,
      height + 20,
    ];
    const megahertz = (timings[3] * timings[7] * 60) / 1e6;
    if (!this.#modes.has(mode)) {
      this.run('xrandr', '--newmode', mode, megahertz, ...timings);
      this.run('xrandr', '--addmode', output, mode);
      this.#modes.add(mode);
    }
    this.run('xrandr', '--output', output, '--mode', mode, '--pos', `${x}x0`, ...more);
  }

  unplug({ output }) {
    this.run('xrandr', '--output', output, '--off');
  }

  run(program, ...options) {
    const settings = { env: this.env, maxBuffer: 2 ** 26, stdio: 'pipe' };
    try {
      return execFileSync(program, options.map(String), settings);
    } catch (error) {
      // xdotool's search fails if any window closes while it is being walked.
      if (options[0] !== 'search' || !error.message.includes('BadWindow')) throw error;
      return this.run(program, ...options);
    }
  }

  /** The pixels on one monitor. */
  pixels({ x, width, height }) {
    return this.run(
      'import',
      '-silent',
      '-window',
      'root',
      '-crop',
      `${width}x${height}+${x}+0`,
      'rgb:-',
    );
  }

  async stop() {
    for (const child of this.#running) await end(child);
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

export async function end(child) {
  for (const stream of child.stdio) stream?.destroy();
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill();
  await once(child, 'exit');
}
