/** Kept between openings of the tray, so that Enter rolls the same again. */
export const tray = $state({ line: '', private: false });
