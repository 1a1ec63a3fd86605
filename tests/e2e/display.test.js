import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './support/paths.js';
import { PROJECTOR } from './support/desktop.js';
import { clock, onDesktop } from './support/harness.js';
import { KEY } from './support/page.js';
import { until } from './support/until.js';

const test = onDesktop();

/** Subscribes as the page does, and keeps everything that arrives. */
function record() {
  const { invoke, transformCallback } = window.__TAURI_INTERNALS__;
  window.received = [];
  const channel = transformCallback((packet) => window.received.push(packet.message));
  invoke('watch_table', { channel: `__CHANNEL__:${channel}` });
}

test('the display may watch the table and call nothing else', async (app) => {
  const gm = await app.startWith([clock('Alarm', 6)]);
  const display = await app.openDisplay(gm);
  const source = readFileSync(join(ROOT, 'src-tauri/src/commands.rs'), 'utf8');
  const ours = [...source.matchAll(/#\[tauri::command\]\s+(?:async )?fn (\w+)/g)].map(
    ([, name]) => name,
  );
  assert.ok(ours.includes('act') && ours.includes('watch_desk'));
  const plugins = [
    'event|listen',
    'window|close',
    'webview|create_webview_window',
    'dialog|open',
    'path|resolve_directory',
  ];
  const commands = [
    ...ours.filter((name) => !['watch_table', 'watch_look'].includes(name)),
    ...plugins.map((name) => `plugin:${name}`),
  ];

  for (const command of commands) {
    const answer = await display.run(
      (command, action) =>
        window.__TAURI_INTERNALS__.invoke(command, { action }).then(() => 'accepted', String),
      command,
      { type: 'tick_clock', id: 'Alarm', by: 1 },
    );
    assert.match(answer, /not allowed/, command);
  }
  await gm.showsClocks('Alarm 0/6');
});

test('a hidden clock is in neither the display’s data, nor its page, nor its pixels', async (app) => {
  const gm = await app.startWith([clock('Alarm', 6), clock('Stirs', 4, 'masked')]);
  const display = await app.openDisplay(gm);
  await display.showsClocks('Alarm 0/6', 'Stirs ?/4');
  await display.run(record);
  await display.photograph(join(app.home, 'settled.png'));
  const [page, pixels] = [await display.html(), app.desktop.pixels(PROJECTOR)];

  await gm.click('Clocks');
  await gm.enter('New clock', 'Mole 6 hidden');
  await gm.click('Advance Mole');
  await gm.click('Advance Stirs');
  await gm.click('Move Mole');
  await gm.press(KEY.up);
  await gm.click('Edit Mole');
  await gm.enter('Rename Mole', 'The mole acts');
  await gm.showsClocks('Alarm 0/6', 'The mole acts 1/6', 'Stirs 1/4');
  assert.equal(await display.html(), page);
  assert.ok(app.desktop.pixels(PROJECTOR).equals(pixels));

  // A public tick follows, so anything sent before it has arrived too.
  await gm.click('Advance Alarm');
  const received = await until(async () => {
    const received = await display.run(() => window.received);
    assert.equal(received.at(-1).clocks[0].filled, 1);
    return received;
  });
  assert.equal(received.length, 2);
  assert.doesNotMatch(JSON.stringify(received), /mole/i);
});

test('the display keeps up with twenty quick ticks while it has no focus', async (app) => {
  const gm = await app.startWith([clock('Alarm', 24)]);
  const display = await app.openDisplay(gm);
  await gm.click('Advance Alarm');
  await gm.press(' '.repeat(19));
  await display.showsClocks('Alarm 20/24');
  await until(async () =>
    assert.equal(
      await display.run(
        () => document.querySelector('.fill').getAttribute('d').split('Z').length - 1,
      ),
      20,
    ),
  );
});
