// Phones: Chromium pages that reach the app through a wifi which can be watched and cut.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { violations } from './axe.js';
import { driverOver, launchChromium, LOOPBACK_NAME } from './browser.js';
import { lag } from './lag.js';
import { Pace } from './pace.js';
import { KEY, Page } from './page.js';
import { until } from './until.js';

/** A proxy between one phone and the app. It records replies, and can lose requests or replies. */
export class Wifi {
  heard = [];
  /** 'out' loses requests, and 'back' loses their replies. Either way the phone hears nothing. */
  losing = null;

  async start({ host, origin }) {
    this.server = createServer((from, to) => {
      if (this.losing === 'out') return;
      const headers = { ...from.headers, host, ...(from.headers.origin && { origin }) };
      const onward = request(origin + from.url, { method: from.method, headers, agent: false });
      onward.on('error', () => to.destroy());
      onward.on('response', async (reply) => {
        const body = Buffer.concat(await reply.toArray().catch(() => []));
        await lag();
        if (this.losing) return;
        this.heard.push({ path: from.url, text: String(body) });
        to.writeHead(reply.statusCode, reply.headers).end(body);
      });
      from.pipe(onward);
    });
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return `http://${LOOPBACK_NAME}:${this.server.address().port}`;
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }
}

class Phone {
  faults = [];
  #pace = new Pace();

  constructor(page, wifi) {
    Object.assign(this, { page, wifi });
    page.on('pageerror', (error) => this.faults.push(String(error)));
  }

  control(name, within) {
    const scope = within ? this.page.getByLabel(within, { exact: true }) : this.page;
    return scope.getByRole('button', { name, exact: true }).first();
  }

  async tap(name, within) {
    await this.tapOnly(name, within);
    await this.settled();
  }

  /** Taps without waiting for an answer. */
  async tapOnly(name, within) {
    const control = this.control(name, within);
    await control.scrollIntoViewIfNeeded();
    await this.#pace.press({ box: await control.boundingBox() }, () => control.tap());
  }

  async enter(name, text) {
    await this.page.getByLabel(name, { exact: true }).fill(text);
    await this.page.keyboard.press('Enter');
    await this.settled();
  }

  settled = () => this.page.locator('body[data-busy=false]').waitFor();

  text = async () => (await this.page.innerText('body')).replace(/\s+/g, ' ');

  sees(words) {
    return until(async () => {
      const text = await this.text();
      assert.ok(text.toLowerCase().includes(words.toLowerCase()), `“${words}” is not in: ${text}`);
    });
  }

  /** Does `look` while a finger rests on a card's top corner. */
  async hold(name, look) {
    await this.control(name).scrollIntoViewIfNeeded();
    const { x, y } = await this.control(name).boundingBox();
    const screen = await this.page.context().newCDPSession(this.page);
    const touch = (type, ...touchPoints) =>
      screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', { x: x + 20, y: y + 15 });
    await look();
    await touch('touchEnd');
  }

  /** Fails on anything that axe finds, a script error, or a page wider than the phone. */
  async audit() {
    const page = new Page(driverOver(this.page));
    const wide = () =>
      [...document.querySelectorAll('html, main')].some((it) => it.scrollWidth > innerWidth);
    assert.deepEqual([...this.faults, ...(await violations(page))], []);
    assert.ok(!(await this.page.evaluate(wide)));
  }
}

export class Phones {
  #all = [];

  /** Switches phones on, on loopback, as the GM would. */
  async start(gm) {
    this.gm = gm;
    await gm.click('Phones');
    await gm.sees('not encrypted');
    await until(async () => {
      await gm.select('Address', /^127\.0\.0\.1 /);
      assert.match(await gm.text(), /Only this computer can reach it/);
    });
    // With the usual port taken, the app gets one that no other test will take while it restarts.
    const usual = createServer().listen(8421, '127.0.0.1');
    await once(usual, 'listening').catch(() => {});
    try {
      await gm.click('Switch on');
      await gm.sees('Phones: on');
    } finally {
      usual.close();
      usual.closeAllConnections();
    }
    this.browser = await launchChromium();
    return this;
  }

  async linkOf(seat, field = 'Link') {
    await this.gm.click('Show the code', seat);
    const input = await this.gm.find(field);
    const link = await until(
      async () => (await this.gm.run(({ value }) => value, input)) || assert.fail(),
    );
    await this.gm.press(KEY.escape);
    return link;
  }

  async open(link, viewport = { width: 360, height: 700 }) {
    const [wifi, url] = [new Wifi(), new URL(link)];
    const origin = await wifi.start(url);
    const context = await this.browser.newContext({ viewport, hasTouch: true, isMobile: true });
    const phone = new Phone(await context.newPage(), wifi);
    this.#all.push(phone);
    await phone.page.goto(link.replace(url.origin, origin));
    assert.equal(await phone.page.evaluate(() => isSecureContext), false);
    return phone;
  }

  async join(...names) {
    const joined = {};
    for (const name of names) {
      joined[name] = await this.open(await this.linkOf(name));
      await joined[name].sees(name);
    }
    return joined;
  }

  async stop() {
    await this.browser?.close();
    for (const { wifi } of this.#all) wifi.stop();
  }
}

/** Gives a test phones, and puts them away after it. */
export const withPhones = (body) => async (app) => {
  const phones = new Phones();
  try {
    await body(app, phones);
  } finally {
    await phones.stop();
  }
};
