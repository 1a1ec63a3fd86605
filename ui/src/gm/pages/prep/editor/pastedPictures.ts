// Takes pictures from the clipboard.
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';

const inBase64 = (picture: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,/, ''));
    reader.onerror = reject;
    reader.readAsDataURL(picture);
  });

const isPicture = (type: string): boolean => type.startsWith('image/');

/** WebKitGTK leaves pictures out of its paste event, but lets the page ask for them during one. */
async function askClipboard(): Promise<Blob[]> {
  const items = await navigator.clipboard.read();
  const pictures = items.flatMap((item) => {
    const type = item.types.find(isPicture);
    return type ? [item.getType(type)] : [];
  });
  return Promise.all(pictures);
}

/** `add` is given each in Base64. */
export const pastedPictures = (add: (pictures: Promise<string[]>) => void): Extension =>
  EditorView.domEventHandlers({
    paste({ clipboardData }) {
      if (!clipboardData) return false;
      const files = [...clipboardData.files].filter(({ type }) => isPicture(type));
      // A word processor copies a picture of the text along with the text.
      const hasText = clipboardData.getData('text/plain') !== '';
      if (hasText && (files.length === 0 || clipboardData.types.includes('text/html')))
        return false;
      const pictures = files.length > 0 ? Promise.resolve(files) : askClipboard();
      add(pictures.then((found) => Promise.all(found.map(inBase64))));
      return true;
    },
    // The shell reports dropped files. CodeMirror would also put their bytes in the text.
    drop: ({ dataTransfer }) => !!dataTransfer?.types.includes('Files'),
  });
