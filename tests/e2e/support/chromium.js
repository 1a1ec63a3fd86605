// The app's own pages in Chromium, which is the engine of its windows on Windows, over the real
// core. This file stands in for the shell: windows, file dialogs and the picture protocol.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Bridge } from './bridge.js';
import { driverOver } from './browser.js';
import { Installation } from './installation.js';
import { delayFrames, lag, LAG } from './lag.js';
import { Page } from './page.js';
import { ROOT, TARGET } from './paths.js';
import { Wifi } from './phones.js';
import { until } from './until.js';

/** Never looked up: every request is answered from disk. */
const ORIGIN = 'http://tauri.localhost';
const PAGES = join(ROOT, 'ui/dist/testing');
const POLICY = JSON.parse(readFileSync(join(ROOT, 'tauri.conf.json'))).app.security.csp;

const QUERIES = ['look_up', 'preview', 'list_networks', 'seat_link', 'find_log'];

const WINDOWS = {
  main: { title: 'Obverse', file: 'index.html', size: { width: 1280, height: 800 } },
  display: { title: 'Obverse display', file: 'display.html', size: { width: 1920, height: 1080 } },
};

/** Runs in each page before its scripts. ui/testing/backend.ts is built on it. */
function offerCore() {
  const receivers = [];
  const byCommand = {};
  const unwrap = (reply) => ('Err' in reply ? Promise.reject(reply.Err) : reply.Ok);
  // How many have no answer yet.
  window.queries = 0;
  window.testCore = {
    invoke(command, fields) {
      const count = Number(command === 'look_up');
      window.queries += count;
      const reply = window.askCore(command, JSON.stringify(fields ?? {}));
      return reply.finally(() => (window.queries -= count)).then(unwrap);
    },
    watch(command, receive) {
      byCommand[command] = receive;
      return window.watchCore(command, receivers.push(receive) - 1);
    },
    // For feeds that come from the desktop, such as menus and dropped files.
    emit: (command, value) => byCommand[command](value),
    deliver: (feed, latest) => receivers[feed](JSON.parse(latest)),
  };
}

export class BrowserApp extends Installation {
  /** Errors that no page's script caught. */
  faults = [];
  /** Set it before starting, to have the pages take this for another system. */
  userAgent;
  /** Everything but queries that a window or a phone has asked for. */
  requests = [];
  /** How many of those and of the queries have no answer yet, with the views on their way. */
  unanswered = 0;
  #browser;
  #bridge;
  #phones = [];
  #open = new Map();
  #answerDialog;
  #held;

  constructor(browser, folder) {
    super(folder, join(TARGET, 'debug'), process.env);
    this.#browser = browser;
  }

  get running() {
    return !!this.#bridge;
  }

  /** Starts the core, and returns the GM's window. */
  async start(...options) {
    this.#bridge = new Bridge(join(TARGET, 'debug/examples/bridge'), options, this.env);
    await this.#openWindow('main');
    return this.window(WINDOWS.main.title);
  }

  async kill() {
    const [bridge, pages] = [this.#bridge, [...this.#open.values()]];
    this.#bridge = null;
    this.#open.clear();
    await bridge?.kill();
    for (const close of this.#phones.splice(0)) await close();
    this.unanswered = 0;
    for (const page of pages) await (await page).close();
  }

  window(title) {
    return until(async () => {
      const label = Object.keys(WINDOWS).find((label) => WINDOWS[label].title === title);
      const page = new Page(driverOver(await this.#open.get(label)));
      assert.ok(await page.run(() => !!document.querySelector('main')), `${title} is blank`);
      return page;
    });
  }

  /** Asks the core directly, as another device would. */
  async ask(command, fields) {
    const reply = await this.#bridge.ask('main', command, fields);
    return 'Err' in reply ? assert.fail(reply.Err.message) : reply.Ok;
  }

  /** As a slow disk would, keeps the windows' requests waiting until `work` is done. */
  async whileSlow(work) {
    await (this.#held = work());
  }

  /** A player's phone, driven like a window. */
  async openPhone(player) {
    const phone = await this.openLink(await this.linkOf(player));
    await phone.find('Pause');
    return phone;
  }

  /** A player's link, or for null the display's. */
  async linkOf(player) {
    await this.ask('ask_phones', { request: { type: 'switch_on', address: '127.0.0.1' } });
    return (await this.ask('seat_link', { player })).url;
  }

  /** Opens joining, and returns its address. */
  async invite() {
    await this.ask('ask_phones', { request: { type: 'invite', address: '127.0.0.1' } });
    return (await this.ask('watch_phones')).joining.invitation.url;
  }

  async openLink(url, viewport = { width: 360, height: 640 }) {
    const [wifi, link] = [new Wifi(), new URL(url)];
    const origin = await wifi.start(link);
    const page = await this.#browser.newPage({ viewport });
    this.#phones.push(() => page.close().then(() => wifi.stop()));
    page.on('pageerror', (error) => this.faults.push(error.stack));
    page.on('request', (request) => {
      const sent = request.postDataJSON();
      if (sent && !sent.ask) this.requests.push(sent);
    });
    await page.goto(link.href.replace(link.origin, origin));
    return new Page(driverOver(page));
  }

  /** Answers the file dialog that the page has asked for. */
  async answerDialog(_title, path) {
    await until(() => assert.ok(this.#answerDialog, 'no file dialog is open'));
    this.#answerDialog({ Ok: [path] });
    this.#answerDialog = null;
  }

  #openWindow(label) {
    if (!this.#open.has(label)) this.#open.set(label, this.#makeWindow(label));
    return this.#open.get(label);
  }

  async #makeWindow(label) {
    const bridge = this.#bridge;
    // A context each, or they would be tabs, and the one behind would hardly be drawn.
    const options = { viewport: WINDOWS[label].size, userAgent: this.userAgent };
    const page = await this.#browser.newPage(options);
    let loads = 0;
    page.on('request', (request) => (loads += request.isNavigationRequest()));
    page.on('pageerror', (error) => this.faults.push(error.stack));
    await page.addInitScript(offerCore);
    await page.addInitScript(delayFrames, LAG);
    await page.route('**', (route) => serve(route, bridge, label));
    await page.exposeFunction('askCore', (command, fields) =>
      this.#ask(bridge, label, command, JSON.parse(fields)),
    );
    await page.exposeFunction('watchCore', (command, feed) => {
      const load = loads;
      const deliver = (sent) => void window.testCore.deliver(...sent);
      // A feed ends with the page that started it.
      bridge.send(label, command, {}, async (reply) => {
        if (bridge === this.#bridge) this.unanswered++;
        await lag(label === 'main' ? 1.5 : 3);
        if (load === loads)
          await page.evaluate(deliver, [feed, JSON.stringify(reply.Ok)]).catch((error) => {
            const isLive = load === loads && !page.isClosed() && bridge === this.#bridge;
            if (isLive) this.faults.push(error.stack);
          });
        if (bridge === this.#bridge) this.unanswered--;
      });
    });
    await page.goto(`${ORIGIN}/${WINDOWS[label].file}`);
    return page;
  }

  async #ask(bridge, label, command, fields) {
    if (!QUERIES.includes(command)) this.requests.push({ command, ...fields });
    // The request is on record, and no browser is started.
    if (command === 'open_link') return { Ok: null };
    if (bridge === this.#bridge) this.unanswered++;
    await this.#held;
    await lag(0.5);
    const reply = await bridge.ask(label, command, fields);
    await lag(0.5);
    if (bridge === this.#bridge) this.unanswered--;
    if ('Err' in reply) return reply;
    if (command === 'choose') return new Promise((answer) => (this.#answerDialog = answer));
    if (command === 'quit') await this.kill();
    if (command === 'set_display' && fields.state === 'closed') {
      await (await this.#open.get('display'))?.close();
      this.#open.delete('display');
    } else if (command === 'set_display') await this.#openWindow('display');
    return reply;
  }
}

async function serve(route, bridge, label) {
  await lag();
  const { pathname } = new URL(route.request().url());
  const [, id] = /^\/pictures\/(.*)/.exec(pathname) ?? [];
  if (id === undefined) {
    const headers = { 'Content-Security-Policy': POLICY };
    return route.fulfill({ path: join(PAGES, pathname), headers });
  }
  const { Ok: picture } = await bridge.ask(label, 'picture', { id });
  return route.fulfill(
    picture ? { contentType: picture[0], body: Buffer.from(picture[1]) } : { status: 404 },
  );
}
