import type { Lesson } from '$ui/games/kit/lesson';

export const lesson: Lesson = {
  pictures: () => import('./LessonPicture.svelte'),
  pages: [
    {
      heading: 'Race to fill your clock',
      text: 'Each side has a goal and an empty clock. Fill yours first, and the goal is yours.',
      picture: 'race',
    },
    {
      heading: 'Resources give you dice',
      text: 'To attack, pick up to three of your tools, people and skills, and say how each helps. Roll a die for each.',
      picture: 'resources',
    },
    {
      heading: 'Make your dice into intentions',
      text: 'Group the dice, and say what each group is trying to do. Its strength is their sum: one big plan is hard to stop, but several small ones can score more.',
      picture: 'intentions',
    },
    {
      heading: 'The defender answers',
      text: 'They pick resources, roll, and set their dice against your intentions. Only a higher total thwarts one. A tie is not enough.',
      picture: 'defence',
    },
    {
      heading: 'What stands, scores',
      text: 'Each intention that was not thwarted ticks your own clock once. Then the defender attacks.',
      picture: 'score',
    },
    {
      heading: 'Spend with care',
      text: 'A resource is spent whether you attack or defend with it. They usually come back only at the end of a round in which you run out.',
      picture: 'spent',
    },
  ],
};
