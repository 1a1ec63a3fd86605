// Notes for the tests of Prep.

/** The actions that make a note, whose id is its title. */
export const note = (title, folder, body, shared = false) => [
  { type: 'add_note_in', id: title, title, folder },
  { type: 'edit_note', id: title, body, shared },
];

/** It has one of each thing that a note can hold. */
export const WEIGH_HOUSE = `---
tags: [place]
---
Run by [[Quill]] for [[The Company]]. %%He is paid twice.%%

> [!secret]
> - [ ] The scale is two pounds light.
> - [ ] The ledger is under the bell.

## Tonight

- [ ] Buy snacks

Noise ticks \`clock: Alarm\`. Slipping past is \`dice: 2d6+20\`. See [the tides](https://example.com/tides).

| d4 | In the queue |
| --- | --- |
| 1-2 | A widow |
| 3-4 | A widow |

## Later

> [!tip]- Read aloud
> ![[Quill]]

- Ruin the rakers: 8
`;
