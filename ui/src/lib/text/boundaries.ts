export const BOUNDARIES = [
  { kind: 'line', heading: 'Lines', meaning: 'Not in our story at all' },
  { kind: 'veil', heading: 'Veils', meaning: 'It may happen, but off stage' },
] as const;
