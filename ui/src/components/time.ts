// Times as Rust gives them, in seconds since 1970.

const format = (options: Intl.DateTimeFormatOptions): ((at: number) => string) => {
  const formatter = new Intl.DateTimeFormat('en-GB', options);
  return (at) => (Math.abs(at) < 8e12 ? formatter.format(at * 1000) : '');
};

export const day = format({ dateStyle: 'long' });
export const hour = format({ timeStyle: 'short' });
export const moment = format({ dateStyle: 'medium', timeStyle: 'short' });
