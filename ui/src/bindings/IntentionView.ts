export type { IntentionView } from '../protocol';
