let root = '';

/** Each page says where its pictures come from, before it draws any. */
export function findPicturesAt(address: string): void {
  root = address;
}

export const pictureAddress = (id: string): string => root + id;
