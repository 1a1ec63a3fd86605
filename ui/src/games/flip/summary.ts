export const summary = {
  'Your character': [
    'A name, and a concept of one to three words.',
    'Six Experiences, which help, and three Trials, which hinder. Each column has room for three marks.',
  ],
  'A conflict': [
    'Anyone may call one, for one character. If your concept makes it no contest, wave it away.',
    'Agree a good outcome and a bad one, and flip a coin. Heads is the good outcome, and tails the bad.',
    'Accept the coin, or spend a trait, say how it comes into things, and flip again. Go on for as long as you like and have traits.',
  ],
  'Flipping again': [
    'On tails, spend an Experience, and put a mark in Trials.',
    'On heads, spend a Trial, and put a mark in Experience.',
    'The mark depends on the face before the new flip, not after it.',
  ],
  Growing: [
    'At the third mark in a column, rub out its marks and add a trait to that column. Name it when you like; it is ready once named.',
    'A spent trait is ready again when any character mentions it in a later scene. Nothing else refreshes it.',
  ],
  'Our rulings': [
    'An unfinished sheet is a draft, and cannot be in a conflict.',
    'Stakes may be agreed aloud. Changing them before the flip means agreeing again.',
    'An earned trait is owed until it is named. Play need not stop for it.',
  ],
};
