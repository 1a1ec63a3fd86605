export type { StepView } from '../protocol';
