import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import { end } from './support/desktop.js';
import { Installation } from './support/installation.js';
import { ROOT, TARGET } from './support/paths.js';

function scriptsOf(build) {
  const folder = join(ROOT, 'ui/dist', build, 'assets');
  const names = readdirSync(folder).filter((name) => name.endsWith('.js'));
  return names.map((name) => readFileSync(join(folder, name), 'utf8')).join();
}

test('the test backend is in no build that a program embeds', () => {
  assert.ok(scriptsOf('testing').includes('testCore'));
  for (const build of ['windows', 'network']) assert.ok(!scriptsOf(build).includes('testCore'));
});

/** The scripts that one page of a build loads. */
function scriptsOfPage(build, page) {
  const folder = join(ROOT, 'ui/dist', build);
  const paths = readFileSync(join(folder, page), 'utf8').match(/\/assets\/[^"]+\.js/g);
  return paths.map((path) => readFileSync(join(folder, path), 'utf8')).join();
}

test('each page loads only the parts of a game that it shows', () => {
  const WORDS = {
    Screen: 'Deal by hand',
    Seat: 'Put them in the cup',
    Stage: 'plays the mirror-self',
  };
  for (const [build, page, expected] of [
    ['windows', 'index.html', ['Screen', 'Seat', 'Stage']],
    ['windows', 'display.html', ['Stage']],
    ['network', 'screen.html', ['Stage']],
    ['network', 'seat.html', ['Seat']],
  ]) {
    const scripts = scriptsOfPage(build, page);
    const parts = Object.keys(WORDS).filter((part) => scripts.includes(WORDS[part]));
    assert.deepEqual(parts, expected, page);
  }
});

test('the note editor is in no page’s launch, and in nothing that the network is served', () => {
  const EDITOR = 'cm-content';
  assert.ok(scriptsOf('windows').includes(EDITOR));
  for (const page of ['index.html', 'display.html'])
    assert.ok(!scriptsOfPage('windows', page).includes(EDITOR), page);
  assert.ok(!scriptsOf('network').includes(EDITOR));
});

test('the network is served its own pages, and none of the GM’s code or files', async (context) => {
  const folder = mkdtempSync(join(tmpdir(), 'obverse-'));
  const { cli, env } = new Installation(folder, join(TARGET, 'debug'), process.env);
  const file = join(folder, 'Harbour.obverse');
  await once(spawn(cli, ['play', file], { env, stdio: 'ignore' }), 'exit');
  const server = spawn(cli, ['serve', file, '--listen', '127.0.0.1:0'], { env });
  context.after(() => end(server).then(() => rmSync(folder, { recursive: true })));
  const [links] = await once(createInterface(server.stdout), 'line');
  const { hostname, port } = new URL(JSON.parse(links).display);
  // Not `fetch`, which would tidy the path.
  const read = async (path) => {
    const [response] = await once(get({ hostname, port, path }), 'response');
    return { status: response.statusCode, body: (await response.toArray()).join('') };
  };

  const pages = (await read('/')).body + (await read('/display')).body;
  const scripts = pages.split('"').filter((part) => part.endsWith('.js'));
  assert.ok(scripts.length >= 2);
  for (const { status, body } of await Promise.all(scripts.map(read))) {
    assert.equal(status, 200);
    assert.doesNotMatch(body, /watch_desk|TAURI/);
  }
  for (const path of ['/../../Cargo.toml', '/../windows/index.html', '/index.html'])
    assert.equal((await read(path)).status, 404, path);
});
