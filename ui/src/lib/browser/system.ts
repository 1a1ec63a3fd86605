/** The operating system under this page, for hints and keys that differ. */
export const SYSTEM = navigator.userAgent.includes('Mac')
  ? 'mac'
  : navigator.userAgent.includes('Windows')
    ? 'windows'
    : 'linux';
