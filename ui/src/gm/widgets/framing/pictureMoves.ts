// What the pointer, the buttons and the keys can do to the picture in one copy of the display.
import type { Framing } from '$ui/protocol';
import * as geometry from '$ui/display/handout/geometry';
import type { Hanging, Point } from '$ui/display/handout/geometry';
import type { Framer } from './framer.svelte';

const ZOOM_STEP = 1.5;
/** An arrow key moves the picture by this share of the display. */
const PAN_STEP = 0.15;

export class PictureMoves {
  #framer: Framer;
  #copy: () => Element | undefined;

  /** `copy` is an element around the copy of the display. Points are in the window's pixels. */
  constructor(framer: Framer, copy: () => Element | undefined) {
    this.#framer = framer;
    this.#copy = copy;
  }

  /** Does nothing until the picture has loaded. */
  #change(make: (hanging: Hanging, inRoom: (point: Point) => Point) => Framing): void {
    const image = this.#copy()?.querySelector<HTMLImageElement>('[data-handout] img');
    const room = image?.parentElement?.getBoundingClientRect();
    if (!image?.naturalWidth || !room?.width) return;
    const picture = { width: image.naturalWidth, height: image.naturalHeight };
    this.#framer.set(make({ picture, room }, ({ x, y }) => ({ x: x - room.x, y: y - room.y })));
  }

  zoomAt(point: Point, times: number): void {
    this.#change((hanging, inRoom) =>
      geometry.zoomed(hanging, this.#framer.framing, times, inRoom(point)),
    );
  }

  /** Zooms on the mark if it is in sight, and otherwise on the middle. */
  zoom(direction: 1 | -1): void {
    const { framing } = this.#framer;
    this.#change((hanging) => {
      const { width, height } = hanging.room;
      const mark = framing.pointer && geometry.pointOf(hanging, framing, framing.pointer);
      const inSight = mark && mark.x >= 0 && mark.y >= 0 && mark.x <= width && mark.y <= height;
      const about = inSight ? mark : geometry.middleOf(hanging);
      return geometry.zoomed(hanging, framing, ZOOM_STEP ** direction, about);
    });
  }

  /** `from` is the framing when the drag began, so that rounding does not add up. */
  drag(from: Framing, by: Point): void {
    this.#change((hanging) => ({ centre: geometry.panned(hanging, from, by).centre }));
  }

  /** Looks a step to the left (-1) or right (1), and up or down. */
  look(across: number, down: number): void {
    this.#change((hanging) => {
      const { width, height } = hanging.room;
      const by = { x: -across * width * PAN_STEP, y: -down * height * PAN_STEP };
      return geometry.panned(hanging, this.#framer.framing, by);
    });
  }

  /** With no point, it marks the middle of the display. */
  point(point?: Point): void {
    this.#change((hanging, inRoom) => {
      const at = point ? inRoom(point) : geometry.middleOf(hanging);
      return { pointer: geometry.spotAt(hanging, this.#framer.framing, at) };
    });
  }

  togglePointer(): void {
    if (this.#framer.framing.pointer) this.#framer.set({ pointer: undefined });
    else this.point();
  }

  showWhole(): void {
    this.#framer.set({ zoom: undefined, centre: undefined });
  }
}
