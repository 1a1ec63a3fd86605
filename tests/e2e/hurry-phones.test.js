// Phones whose moves arrive late, or cross with another phone's.
import assert from 'node:assert/strict';
import { onDesktop, players, upTo } from './support/harness.js';
import { withPhones } from './support/phones.js';
import { until } from './support/until.js';

const test = onDesktop();

const refusal = (phone) => phone.page.locator('[data-refusal]');

test(
  'a vote that the wifi delays is refused kindly, and the phone shows the present vote',
  withPhones(async (app, phones) => {
    const gm = await app.startWith(upTo('mirrormatch', 'count_votes'));
    const { East: east } = await (await phones.start(gm)).join('East');
    await gm.click('MirrorMatch');
    east.wifi.losing = 'out';
    await east.page.locator('button.main').first().tap();
    await gm.click('0', 'How many say impeded');
    await gm.act({ type: 'mirror_match', game: 'game', move: { type: 'finish' } });
    await gm.click('0', 'How many say impeded');
    await gm.act({ type: 'mirror_match', game: 'game', move: { type: 'finish' } });
    await gm.sees('First vote on South');
    east.wifi.losing = null;
    await east.settled();
    assert.equal(await refusal(east).getAttribute('data-refusal'), 'stale');
    await east.sees('The game moved on');
    await east.sees('South');
    assert.equal(
      await gm.run(() => document.querySelector('main li[aria-label] [aria-pressed=true]')),
      null,
    );
    await east.audit();

    await gm.act(
      { type: 'new_vis_a_vis', id: 'duel', players: ['east', 'west'] },
      { type: 'vis_a_vis', game: 'duel', move: { type: 'begin' } },
    );
    await refusal(east).waitFor({ state: 'detached' });
  }),
);

test(
  'Pass, tapped twice while offline, passes once',
  withPhones(async (app, phones) => {
    const gm = await app.startWith(upTo('vis-a-vis', 'activate', 2));
    const { South: south } = await (await phones.start(gm)).join('South');
    south.wifi.losing = 'out';
    await south.tapOnly('Pass');
    await south.tapOnly('Pass');
    south.wifi.losing = null;
    await south.settled();
    assert.equal(await refusal(south).getAttribute('data-refusal'), 'stale');
    await south.control('Pass').waitFor();
  }),
);

test(
  'stakes are agreed only as they are seen, and half-typed ones are kept apart',
  withPhones(async (app, phones) => {
    const gm = await app.startWith([...players('East'), ...upTo('flip', 'set_stakes')]);
    const { North: north, East: east } = await (await phones.start(gm)).join('North', 'East');
    const outcome = (phone, which) => phone.page.getByLabel(`The ${which} outcome`);

    await outcome(north, 'good').pressSequentially('It arrives');
    await north.page.keyboard.press('Enter');
    await north.settled();
    await outcome(north, 'good').tap();
    await until(async () => assert.equal(await outcome(east, 'good').inputValue(), 'It arrives'));
    await east.enter('The good outcome', 'It arrives wet');
    await until(async () =>
      assert.equal(await outcome(north, 'good').inputValue(), 'It arrives wet'),
    );

    // North's own last words are saved by the tap that agrees to them.
    await outcome(east, 'bad').pressSequentially('It sin');
    await outcome(north, 'good').fill('It arrives dry');
    await north.page.locator('button.main').tap();
    await north.sees('Flip the coin');
    await east.sees('Not saved: The bad outcome');
    await east.sees('It sin');
    await east.audit();
    await gm.click('Journal');
    await gm.sees('It arrives dry');
    assert.doesNotMatch(await gm.text(), /It sin/);
  }),
);

test(
  'an open note follows the GM’s edits',
  withPhones(async (app, phones) => {
    const note = { id: 'note', title: 'Tides', body: 'High at six' };
    const gm = await app.startWith([
      ...players('North'),
      { type: 'add_note', ...note },
      { type: 'edit_note', id: 'note', shared: true },
    ]);
    const { North: north } = await (await phones.start(gm)).join('North');
    await north.tap('Notes');
    await north.tap('Tides');
    await north.sees('High at six');
    await gm.act({ type: 'edit_note', id: 'note', body: 'High at nine' });
    await north.sees('High at nine');
  }),
);
