import { expect, test } from 'vitest';
import { GAMES } from '.';
import { openLesson } from './lessons';

test.each(GAMES)('a page past the end of $name’s lesson is its last', ({ kind, lesson }) => {
  const { length } = lesson.pages;
  expect(openLesson({ game: kind, page: 0 })).toMatchObject({ ...lesson.pages[0], last: false });
  expect(openLesson({ game: kind, page: 255 })).toMatchObject({
    ...lesson.pages.at(-1),
    page: length - 1,
    position: `${length} of ${length}`,
    last: true,
  });
});

test('a game that this version lacks has no lesson', () => {
  expect(openLesson({ game: 'chess', page: 0 })).toBeUndefined();
});
