import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT, TARGET } from './support/paths.js';

const Ajv = createRequire(join(ROOT, 'ui/'))('ajv/dist/2020');
const read = (path) => readFileSync(join(ROOT, path), 'utf8');

test('the published schema fits real requests and replies, and no misspelt one', (context) => {
  const ajv = new Ajv({ strict: false, validateFormats: false });
  ajv.addSchema(JSON.parse(read('docs/schema.json')), 'protocol');
  const fits = (side, line) => ajv.validate(`protocol#/$defs/${side}`, JSON.parse(line));
  const home = mkdtempSync(join(tmpdir(), 'obverse-'));
  context.after(() => rmSync(home, { recursive: true }));

  const examples = ['mirrormatch', 'flip', 'vis-a-vis'].map(
    (name) => `tests/playthroughs/${name}.jsonl`,
  );
  for (const [place, example] of [
    ...examples,
    'src-tauri/crates/table/src/desk/sample.jsonl',
  ].entries()) {
    const input = `${read(example)}{"as":"table"}\n{"ask":{"type":"previously"}}\n{"do":{"type":"redo"}}`;
    const replies = execFileSync(
      join(TARGET, 'debug/obverse-cli'),
      ['play', join(home, `${place}.obverse`)],
      {
        input,
        env: { OBVERSE_HOME: home },
        maxBuffer: 2 ** 28,
      },
    );
    for (const line of input.split('\n')) assert.ok(fits('request', line), line);
    for (const line of String(replies).trim().split('\n'))
      assert.ok(fits('reply', line), ajv.errorsText());
  }
  assert.ok(!fits('request', '{"do":{"type":"tick_clock","id":"a","bye":1}}'));
  assert.ok(!fits('reply', '{"ok":true,"view":{"viewer":"table"}}'));
});
