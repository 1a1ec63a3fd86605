export const summary = {
  'Setting up': [
    'Each side has a goal, an empty clock and six resources: tools, people, skills. The first to fill their clock wins.',
  ],
  'A round': [
    'The attacker activates resources, says how each helps, and rolls a die for each.',
    'They group the dice into intentions. An intention’s strength is the sum of its dice.',
    'The defender activates resources, rolls, and places dice against the intentions.',
    'Only a higher total thwarts. Each intention left standing ticks the attacker’s clock.',
    'A die serves once, and unused dice are lost. Either side may pass. Then swap roles.',
  ],
  Resources: [
    'An activated resource is spent. When all of yours are, they come back at the end of the round.',
    'Or agree that each is spent for good, when its die succeeds, or when its die fails.',
  ],
  'Modules, if you want them': [
    'Counter: a defence of at least double an intention ticks the defender’s clock.',
    'Swapping faces: between rounds, two players exchange all their resources.',
    'Special resources give more dice, or have an effect. Theft takes one from the other side.',
    'Use other dice, unequal clocks, or extra clocks for health and countdowns.',
    'One against many: the lone player must fill a small clock against each opponent, before they fill one large clock between them.',
  ],
};
