export type { TallyView } from '../protocol';
