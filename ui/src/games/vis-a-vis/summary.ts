export const summary = {
  'Setting up': [
    'Each side has a goal, an empty clock and some resources: tools, people, skills. The first to fill their clock wins.',
  ],
  'A round': [
    'The attacker activates resources, says how each helps, and rolls a die for each.',
    'They group the dice into intentions. An intention’s strength is the sum of its dice.',
    'The defender activates resources, rolls, and places dice against the intentions.',
    'Only a higher total thwarts. Each one left standing ticks the attacker’s clock. Then swap roles.',
  ],
  'Modules, if you want them': [
    'A resource may be spent for good: on use, when its die succeeds, or when it fails.',
    'Counter: a defence of at least double an intention ticks the defender’s clock.',
    'Swapping faces exchanges two players’ resources. Theft takes one from the other side.',
    'Special resources give more dice, or have an effect. Dice and clocks may be other sizes.',
    'One against many: the lone player must fill a small clock against each opponent, before they fill one large clock between them.',
  ],
  'Our rulings': [
    'Start with six resources, and add one whenever the story gives it. A lone player has six for each opponent.',
    'Pool limit: at most three resources in one roll, in the built-in presets.',
    'A used resource is spent. When all of yours are, they come back at the end of the round.',
    'A die serves once, and unused dice are lost. Either side may pass. Swap and steal between rounds.',
    'Equal turns, if chosen: a side that has attacked once less gets a last attack. If both fill, it is a draw.',
  ],
};
