// Starting the Chromium that this computer has, and driving a page in it.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { KEY } from './page.js';
import { ROOT } from './paths.js';

const { chromium } = createRequire(join(ROOT, 'ui/'))('playwright-core');

/** A name that is not localhost, so that a phone's page is not a secure context. */
export const LOOPBACK_NAME = 'table.test';

/** The first has no windows of its own to draw, and so takes a third less processor time. */
const PROGRAMS = ['chromium-headless-shell', 'chromium'];

/** A Chromium on the PATH; without one, Edge on Windows and Chrome elsewhere. */
export function launchChromium() {
  const folders = process.env.PATH.split(delimiter);
  const onPath = PROGRAMS.flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = process.env.OBVERSE_CHROMIUM ?? onPath.find(existsSync);
  const channel = process.platform === 'win32' ? 'msedge' : 'chrome';
  const names = `--host-resolver-rules=MAP ${LOOPBACK_NAME} 127.0.0.1, MAP * ~NOTFOUND`;
  return chromium.launch({
    ...(executablePath ? { executablePath } : { channel }),
    args: [names, '--no-proxy-server', '--disable-gpu'],
  });
}

const SPECIAL_KEYS = {
  [KEY.backspace]: 'Backspace',
  [KEY.end]: 'End',
  [KEY.home]: 'Home',
  [KEY.tab]: 'Tab',
  [KEY.enter]: 'Enter',
  [KEY.shift]: 'Shift',
  [KEY.control]: 'ControlOrMeta',
  [KEY.alt]: 'Alt',
  [KEY.escape]: 'Escape',
  [KEY.up]: 'ArrowUp',
  [KEY.down]: 'ArrowDown',
  [KEY.left]: 'ArrowLeft',
  [KEY.right]: 'ArrowRight',
  [KEY.f1]: 'F1',
  [KEY.f6]: 'F6',
};

/** WebDriver's input actions, which is how a `Page` says what to do. */
const ACTIONS = {
  pause: (page, { duration }) => page.waitForTimeout(duration),
  pointerDown: (page) => page.mouse.down(),
  pointerUp: (page) => page.mouse.up(),
  async pointerMove(page, { origin, x, y }) {
    const box = await origin.boundingBox();
    // These are WebDriver's words for it.
    if (!box && !(await origin.evaluate((it) => it.isConnected))) throw new Error('stale element');
    await page.mouse.move(box.x + box.width / 2 + x, box.y + box.height / 2 + y);
  },
  // Playwright's keyboard is American, and other characters arrive as text.
  keyDown: (page, { value }) =>
    keyFor(value) ? page.keyboard.down(keyFor(value)) : page.keyboard.insertText(value),
  keyUp: (page, { value }) => keyFor(value) && page.keyboard.up(keyFor(value)),
};

const keyFor = (value) => SPECIAL_KEYS[value] ?? /^[\n -~]$/.exec(value)?.[0];

/** What a `Page` needs of its engine, as Playwright calls. */
export const driverOver = (page) => ({
  async run(script, args) {
    const code = await page.evaluateHandle(`[${script}]`);
    const result = await code.evaluateHandle(([script], args) => script(...args), args);
    return result.asElement() ?? (await result.jsonValue()) ?? null;
  },
  async perform({ actions }) {
    for (const action of actions) await ACTIONS[action.type](page, action);
  },
  /** Each press carries its time, so that a busy machine cannot pull the two apart. */
  async pressTwice(control, apart) {
    const { x, y, width, height } = await control.boundingBox();
    const at = { x: x + width / 2, y: y + height / 2 };
    await page.mouse.move(at.x, at.y);
    const session = await page.context().newCDPSession(page);
    const began = Date.now();
    for (const after of [0, apart]) {
      await page.waitForTimeout(after);
      const press = { ...at, button: 'left', clickCount: 1, timestamp: (began + after) / 1000 };
      for (const type of ['mousePressed', 'mouseReleased'])
        await session.send('Input.dispatchMouseEvent', { type, ...press });
    }
  },
  reload: () => page.reload(),
  screenshot: () => page.screenshot(),
  playwright: page,
});
