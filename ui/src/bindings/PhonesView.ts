export type { PhonesView } from '../protocol';
