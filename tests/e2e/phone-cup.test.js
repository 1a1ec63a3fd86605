import assert from 'node:assert/strict';
import { onDesktop, players } from './support/harness.js';
import { withPhones } from './support/phones.js';
import { until } from './support/until.js';

const test = onDesktop();

const SECRETS = {
  North: ['MANIPULATIVE', 'guileless'],
  East: ['RUTHLESS', 'merciful'],
  South: ['VAINGLORIOUS', 'self-effacing'],
  West: ['VINDICTIVE', 'forgiving'],
  Up: ['COVETOUS', 'open-handed'],
};
const NAMES = Object.keys(SECRETS);
/** Going round the table from `seats` to this player's left. */
const from = (name, seats) => NAMES.map((_, n) => NAMES[(NAMES.indexOf(name) + seats + n) % 5]);
const others = (name) => from(name, 1).slice(0, 4);
const move = (type, fields) => ({ type: 'mirror_match', game: 'game', move: { type, ...fields } });

/** Every object within a message. */
function* parts(value) {
  if (typeof value !== 'object' || value === null) return;
  yield value;
  for (const inner of Object.values(value)) yield* parts(inner);
}

function searchMessages(name, { heard }) {
  const all = heard.map(({ text }) => text).join();
  assert.doesNotMatch(all, new RegExp([...SECRETS[name], 'ledger'].join('|'), 'i'));
  assert.match(all, new RegExp(SECRETS[from(name, 4)[0]][0]));
  const messages = heard.filter(({ path, text }) => /^\/(view|play)/.test(path) && text);
  assert.ok(messages.length > 100);
  let rolledDice = 0;
  for (const { text } of messages) {
    const message = JSON.parse(text);
    for (const part of parts(message)) {
      // A rolled cup is public, sorted so that no die leads back to its judge.
      for (const side of part.highest ? part.dice : []) {
        rolledDice += side.length;
        const order = side.map(({ face, die }) => face * 100 + Number(die.slice(1)));
        assert.deepEqual(
          order,
          order.toSorted((a, b) => b - a),
        );
        assert.ok(side.every((rolled) => Object.keys(rolled).join() === 'die,face'));
      }
      if (part.highest) delete part.dice;
      // An interlude's pool comes from the votes, which are spoken aloud.
      delete part.mirror;
    }
    assert.doesNotMatch(JSON.stringify(message), /\bd(4|6|8|10)\b/);
  }
  assert.ok(rolledDice > 0, 'no rolled cup was found to check');
}

test(
  'five players play MirrorMatch on phones, and none is sent their SECRET or another’s dice',
  withPhones(async (app, phones) => {
    const ids = NAMES.map((name) => name.toLowerCase());
    const gm = await app.startWith([
      ...players(...NAMES),
      { type: 'new_mirror_match', id: 'game', players: ids },
    ]);
    const seats = await (await phones.start(gm)).join(...NAMES);
    await gm.sees('Up Connected');
    await seats.North.audit();
    await gm.click('MirrorMatch');
    await gm.click('Begin');
    for (const [place, [high, low]] of Object.values(SECRETS).entries()) {
      const player = ids[place];
      await gm.act(
        move('set_institution', { player, high: `POWER ${place}`, low: 'none' }),
        move('set_secret', { player, high, low }),
        move('set_prep', { player, act: 'first', text: 'A ledger' }),
        move('finish'),
      );
    }
    const holdings = ids.map((subject, place) => ({ subject, holder: ids[(place + 1) % 5] }));
    await gm.act(move('deal', { holdings }));
    await gm.sees('Waiting for phones');
    for (const name of NAMES) {
      const [phone, subject] = [seats[name], from(name, 4)[0]];
      await phone.hold(`Peek at SECRET · ${subject}`, () => phone.sees(SECRETS[subject][0]));
      await until(async () =>
        assert.ok(!(await phone.page.content()).includes(SECRETS[subject][0])),
      );
      if (name === 'North') await phone.audit();
      await phone.tap('I have read it');
    }
    await gm.click('On to the scenes');

    const DICE = ['d4', 'd6', 'd8', 'd10'];
    for (const [scene, name] of [...NAMES, ...NAMES].entries()) {
      await gm.click('Frame the scene');
      do {
        await Promise.all(
          others(name).map(async (judge, place) => {
            await seats[judge].tap(DICE[place], 'Player die');
            await seats[judge].tap(DICE[(place + scene) % 4], 'GM die');
            if (scene + place === 0) await seats[judge].audit();
            await seats[judge].tap('Put them in the cup');
          }),
        );
        await seats[name].tap('Roll the cup');
        if (scene === 0) await seats[name].audit();
      } while ((await seats[name].text()).includes('A tie'));
      await gm.click('End the scene');
    }

    for (const answers of [
      ['Impeded', 'Not impeded'],
      ['Same', 'Opposite'],
    ])
      for (const name of NAMES) {
        for (const [place, voter] of others(name).entries()) {
          const phone = seats[voter];
          await phone.control(answers[0]).waitFor();
          if (answers[0] === 'Same')
            await phone.hold(`Peek at SECRET · ${name}`, () => phone.sees(SECRETS[name][0]));
          if (name === 'North' && place === 1) await phone.audit();
          await phone.tap(answers[place % 2]);
        }
        await gm.sees('Undo: ' + others(name)[3]);
        await gm.click('Close the vote');
      }
    for (const name of NAMES) {
      const voice = seats[others(name)[0]];
      await voice.sees(`${name}'s interlude`);
      if (name === 'North') await voice.audit();
      do await voice.tap('Roll the cup');
      while ((await voice.text()).includes('A tie'));
      await gm.click('End the interlude');
    }
    for (const name of NAMES) {
      await seats.Up.sees(`${name}'s ending`);
      await gm.click('End the story');
    }
    await gm.click('Destroy the SECRETs');
    await gm.click('Destroy them for good');
    for (const name of NAMES) {
      await seats[name].sees('The SECRETs are destroyed');
      assert.deepEqual(seats[name].faults, []);
      searchMessages(name, seats[name].wifi);
    }
  }),
);
