export const summary = {
  'The cards': [
    'A card is one trait, on an axis from d4 (absent) to d10 (full force). It has no fixed rating.',
    'Your INSTITUTION is what your character despises: an everyday vice, not a crisis. Everyone knows it.',
    'Your SECRET is the quality that lets your mirror-self thrive in it. The GM writes it, another player holds it, and you never learn it.',
  ],
  Dreams: [
    'In turn, say what you despise, who your mirror-self is, what they lately pulled off, and how your own days go. Then the SECRETs are dealt.',
  ],
  'Scenes: two each': [
    'The characters are strangers in one world. The GM frames a moment of your day. Play until you cross someone who serves your INSTITUTION.',
    'Each other player hides two dice in the cup. The player die rates how far the SECRET that they hold fits what you did. The GM die rates how far your INSTITUTION fits what you faced.',
    'Roll the cup. If the highest player die beats the highest GM die you succeed; if it is lower you fail.',
    'On a tie, matters get worse. Play on, and fill the cup afresh for that part alone.',
  ],
  Votes: [
    'On each character, the others say whether the INSTITUTION was impeded.',
    'Then they read the SECRET, its holder first, and each says only “same” or “opposite”.',
  ],
  Interludes: [
    'The holder of your SECRET plays your mirror-self, borrowing your ways, and faces a threat. The worlds resonate, so what you did here weighs there.',
    'They roll one die, plus one for each “same”. The dice are d10, d8, d6 or d4 for 0, 1, 2, or 3 or more “impeded”.',
    'If their highest beats the GM’s d10, the threat is crushed.',
  ],
  Endings: ['Agree how each story closes, and play it without dice. Then destroy the SECRETs.'],
  'Our rulings': [
    'The GM die rates the active character’s INSTITUTION. A setting switches to each judge’s own.',
    'A tie in an interlude escalates, and the same dice are rolled again.',
    'An absent player neither judges nor votes, and their story waits. A latecomer dreams, is dealt in and catches up. A leaver’s card passes on, never to its subject.',
    'A vote can be corrected until its interlude is rolled.',
    'A late evening may skip a scene, or skip to the votes. That shortens the author’s game.',
  ],
};
