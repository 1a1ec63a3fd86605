export type { CharacterView } from '../protocol';
