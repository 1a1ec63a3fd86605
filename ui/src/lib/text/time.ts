// Formats Rust's times, which are seconds since 1970. Intl is avoided because it slows the launch.

const MONTHS =
  'January February March April May June July August September October November December'.split(
    ' ',
  );

const format =
  (write: (date: Date) => string) =>
  (at: number): string =>
    Math.abs(at) < 8e12 ? write(new Date(at * 1000)) : '';

const dated = (date: Date, letters?: number): string =>
  [date.getDate(), MONTHS[date.getMonth()]?.slice(0, letters), date.getFullYear()].join(' ');
const timed = (date: Date): string => date.toTimeString().slice(0, 5);

export const day = format(dated);
export const hour = format(timed);
export const moment = format((date) => `${dated(date, 3)}, ${timed(date)}`);
