// Where a framed picture lies on the display, and how zooming and panning change its framing.
import type { Framing, Spot } from '$ui/protocol';

export const ZOOM = { least: 100, most: 800 };
const WHOLE = 1000;

export interface Size {
  width: number;
  height: number;
}

/** A picture at its own size, and the room that it is shown in. */
export interface Hanging {
  picture: Size;
  room: Size;
}

/** In pixels from the room's top left. */
export interface Point {
  x: number;
  y: number;
}

const within = (value: number, least: number, most: number): number =>
  Math.min(most, Math.max(least, value));

/** The picture's box. It leaves no edge of the room bare that it could cover. */
export function place({ picture, room }: Hanging, { zoom, centre }: Framing): Size & Point {
  const whole = Math.min(room.width / picture.width, room.height / picture.height);
  const scale = (whole * (zoom ?? ZOOM.least)) / 100;
  const [width, height] = [picture.width * scale, picture.height * scale];
  const edge = (size: number, space: number, middle = WHOLE / 2): number =>
    size <= space
      ? (space - size) / 2
      : within(space / 2 - (size * middle) / WHOLE, space - size, 0);
  return {
    width,
    height,
    x: edge(width, room.width, centre?.x),
    y: edge(height, room.height, centre?.y),
  };
}

/** The spot of the picture that is under a point of the room, or the nearest one. */
export function spotAt(hanging: Hanging, framing: Framing, point: Point): Spot {
  const { x, y, width, height } = place(hanging, framing);
  const share = (along: number): number => Math.round(within(along, 0, 1) * WHOLE);
  return { x: share((point.x - x) / width), y: share((point.y - y) / height) };
}

/** Where a spot of the picture is in the room. */
export function pointOf(hanging: Hanging, framing: Framing, spot: Spot): Point {
  const { x, y, width, height } = place(hanging, framing);
  return { x: x + (width * spot.x) / WHOLE, y: y + (height * spot.y) / WHOLE };
}

export const middleOf = ({ room }: Hanging): Point => ({ x: room.width / 2, y: room.height / 2 });

/** The framing after the picture is dragged this far. */
export function panned(hanging: Hanging, framing: Framing, by: Point): Framing {
  if (!framing.zoom) return framing;
  const { x, y } = middleOf(hanging);
  return { ...framing, centre: spotAt(hanging, framing, { x: x - by.x, y: y - by.y }) };
}

/** The framing after a zoom that keeps what is under `about` in its place. */
export function zoomed(hanging: Hanging, framing: Framing, times: number, about: Point): Framing {
  const before = framing.zoom ?? ZOOM.least;
  const zoom = Math.round(within(before * times, ZOOM.least, ZOOM.most));
  if (zoom === ZOOM.least) return { ...framing, zoom: undefined, centre: undefined };
  const middle = middleOf(hanging);
  const toward = (from: number, to: number): number => from + (to - from) * (before / zoom);
  const centre = { x: toward(about.x, middle.x), y: toward(about.y, middle.y) };
  return { ...framing, zoom, centre: spotAt(hanging, framing, centre) };
}
