import type { NoteText } from '$ui/protocol';
import { opensWithTitle } from '$ui/lib/text/headings';

const ONLY_A_PICTURE = /^(<h1>[^<]*<\/h1>\s*)?<p><img src="picture:([^"]+)"[^>]*><\/p>\s*$/;

/** The id of the picture that is all that a note holds, apart from its own title. */
export function pictureOf(note: NoteText): string | undefined {
  const [, heading, id] = ONLY_A_PICTURE.exec(note.html) ?? [];
  return heading && !opensWithTitle(note) ? undefined : id;
}
