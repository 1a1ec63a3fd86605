import type { Lesson } from '$ui/games/kit/lesson';

export const lesson: Lesson = {
  pictures: () => import('./LessonPicture.svelte'),
  pages: [
    {
      heading: 'You are a name and two lists',
      text: 'Give your character a concept of up to three words. Then write six Experiences, which help them, and three Trials, which get in their way.',
      picture: 'sheet',
    },
    {
      heading: 'Agree the stakes, then flip',
      text: 'Anyone may call a conflict. Settle a good outcome and a bad one first: heads is the good one, and tails the bad.',
      picture: 'stakes',
    },
    {
      heading: 'Tails? Lean on an Experience',
      text: 'Spend one, tell us how it helps, and flip again. It costs you a mark in Trials.',
      picture: 'tails',
    },
    {
      heading: 'Heads? Dare a Trial',
      text: 'You may keep your win. Or spend a Trial, tell us how it trips you, and flip again for a mark in Experience.',
      picture: 'heads',
    },
    {
      heading: 'Three marks make a new trait',
      text: 'Rub them out, and add a trait to that same list. Leaning on strengths brings new troubles, and risking a win makes you grow.',
      picture: 'growth',
    },
    {
      heading: 'Talk brings a trait back',
      text: 'A spent trait is ready again once any character mentions it in a later scene. Do each other the favour.',
      picture: 'refresh',
    },
  ],
};
