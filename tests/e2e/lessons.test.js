// What explains a game to the table: its lesson, its rules and MirrorMatch's slides.
import assert from 'node:assert/strict';
import { inChromium, upTo } from './support/harness.js';
import { surveyText } from './support/legibility.js';
import { KEY } from './support/page.js';
import { until } from './support/until.js';

const test = inChromium();

const move = (move) => ({ type: 'mirror_match', game: 'game', move });

test('a lesson is paged on the display and a phone, and the rules are one key away', async (app) => {
  const gm = await app.startWith(upTo('mirrormatch', 'add_dice'));
  const display = await app.openDisplay(gm);
  const phone = await app.openPhone('east');
  const bothSee = (words) => Promise.all([display.sees(words), phone.sees(words)]);

  await gm.press(KEY.f1);
  await gm.sees('The rules of MirrorMatch');
  await gm.click('Close');
  await phone.click('Rules');
  await phone.sees('A game by Dan Maruschak');

  // No game of Flip exists.
  await gm.click('Flip');
  await gm.press(KEY.f1);
  await gm.sees('The rules of Flip');
  await gm.click('Close');
  await gm.click('Teach the table');
  await bothSee('You are a name and two lists');
  await bothSee('Storm courier');
  await gm.click('Next page');
  await bothSee('Agree the stakes');
  await gm.click('Journal');
  await gm.press(KEY.left);
  await gm.sees('Teaching Flip · 1 of 6');
  await gm.click('Stop teaching');
  await display.sees('Rent day at the laundry');
  await phone.lacks(/How to play/i);

  await gm.act({ type: 'show', what: { type: 'lesson', game: 'flip', page: 255 } });
  await bothSee('Talk brings a trait back');
  await gm.chord(KEY.control, 't');
  await gm.click('Back');
  await bothSee('Three marks make a new trait');
  await gm.press(KEY.right);
  await bothSee('Talk brings a trait back');
  await gm.click('Finish');
  await display.sees('Rent day at the laundry');
});

/** Runs in the page: the words in the largest type. */
function largest() {
  const size = (text) => parseFloat(getComputedStyle(text).fontSize);
  const texts = [...document.querySelectorAll('main :is(h1, h2, p):not(.unseen)')];
  return texts.toSorted((one, other) => size(other) - size(one))[0].innerText.split('\n')[0];
}

test('the display asks for judges only once the conflict is called, and a result is largest', async (app) => {
  const gm = await app.startWith(upTo('mirrormatch', 'add_dice'));
  const display = await app.openDisplay(gm);
  await display.sees('Keep the lease another month');
  await display.lacks(/Waiting for|Fill the cup/);
  await gm.act(move({ type: 'call_conflict' }));
  await display.sees('Waiting for East');

  await gm.act(move({ type: 'roll_real', highest: [4, 4] }));
  await display.sees('It gets worse');
  await display.lacks(/Waiting for/);
  const settings = { own_institution: false, veiled_cup: false, real_cup: true };
  await gm.act(move({ type: 'set_settings', settings }), move({ type: 'call_conflict' }));
  await display.sees('Then North shakes');
  await display.lacks(/Waiting for/);

  const goal = 'Keep the lease for another month. '.repeat(5);
  await gm.act(
    move({ type: 'name_character', player: 'north', name: 'W'.repeat(200) }),
    move({ type: 'word_scene', player: 'north', act: 'first', goal }),
    move({ type: 'roll_real', highest: [8, 6] }),
  );
  for (const [width, height] of [
    [1024, 768],
    [1080, 1920],
  ]) {
    await display.driver.playwright.setViewportSize({ width, height });
    await until(async () => {
      assert.equal(await display.run(largest), 'Success');
      assert.deepEqual((await display.run(surveyText)).faults, []);
    });
  }
});
