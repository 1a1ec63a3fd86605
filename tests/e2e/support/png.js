import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32, deflateSync } from 'node:zlib';

function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  const whole = Buffer.alloc(body.length + 8);
  whole.writeUInt32BE(data.length);
  body.copy(whole, 4);
  whole.writeUInt32BE(crc32(body), body.length + 4);
  return whole;
}

/** Writes a chequered picture into `folder`, and returns its path. */
export function writePicture(folder, name, width, height) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 2, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const rows = Array.from({ length: height }, (_, y) => {
    const pixel = (_, x) => [
      (x * 255) / width,
      ((x >> 5) + (y >> 5)) % 2 ? 170 : 130,
      (y * 255) / height,
    ];
    return Buffer.from([0, ...Array.from({ length: width }, pixel).flat()]);
  });
  const path = join(folder, `${name}.png`);
  const pixels = deflateSync(Buffer.concat(rows));
  const chunks = [chunk('IHDR', header), chunk('IDAT', pixels), chunk('IEND', Buffer.alloc(0))];
  writeFileSync(path, Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), ...chunks]));
  return path;
}

/** Makes a shared note, whose id and title are `name`, that holds only a picture. */
export async function sharePicture(app, gm, name, width, height) {
  const path = writePicture(app.home, name, width, height);
  await gm.invoke('run_errand', { errand: { type: 'share_picture', note: name, path } });
  await gm.act({ type: 'edit_note', id: name, title: name });
}
