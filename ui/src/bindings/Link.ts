export type { Link } from '../protocol';
