import type { Lesson } from '$ui/games/kit/lesson';

export const lesson: Lesson = {
  pictures: () => import('./LessonPicture.svelte'),
  pages: [
    {
      heading: 'You dream of another you',
      text: 'Your characters are strangers in one world, and each despises something about it. In the mirror is a world where that thing has won, and a you who loves it there.',
      picture: 'dream',
    },
    {
      heading: 'Name what you despise',
      text: 'That is your INSTITUTION, and everyone sees its card. A card is a scale: d4 is none of the thing, and d10 is as much as there can be.',
      picture: 'institution',
    },
    {
      heading: 'Someone else holds your SECRET',
      text: 'The GM writes down the quality that makes your mirror-self thrive, and gives it to another player. You never learn what it says.',
      picture: 'secret',
    },
    {
      heading: 'The others judge your scenes',
      text: 'When you cross your INSTITUTION, each of them hides two dice in the cup. One says how well the SECRET they hold fits what you did, and one how much you were up against.',
      picture: 'cup',
    },
    {
      heading: 'The highest die wins',
      text: 'If the best player die beats the best GM die, you get what you were after. On a tie things get worse, and the cup is filled again.',
      picture: 'roll',
    },
    {
      heading: 'Your deeds reach the mirror',
      text: 'After two scenes each, the table votes on what you changed and who you were. The votes become your mirror-self’s dice, against a threat to their world.',
      picture: 'votes',
    },
    {
      heading: 'End the story, and burn the SECRETs',
      text: 'You play one last scene, with no dice, that echoes what happened in the mirror. Then the cards are destroyed, and nobody tells.',
      picture: 'burning',
    },
  ],
};
