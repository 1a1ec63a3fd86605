export type { PhonesRequest } from '../protocol';
