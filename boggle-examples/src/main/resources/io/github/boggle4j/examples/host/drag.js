/** @import { Board } from "./protocol.js" */
import { centre } from "./board.js";

/** @typedef {{x: number, y: number}} Point measured in tiles */

// A drag reaches a tile only this near its centre, so a diagonal passes between the side tiles.
const REACH = 0.42;
const SAMPLES_PER_TILE = 8;

/**
 * Back onto the last tile but one drops the last. A new tile that touches the last is added.
 * @param {Board} board
 * @param {number[]} path
 * @param {number} tile
 */
export function dragTo(board, path, tile) {
  if (tile === path.at(-2)) return path.slice(0, -1);
  if (!board.tiles[tile] || path.includes(tile)) return path;
  const from = centre(board, path.at(-1) ?? tile);
  const to = centre(board, tile);
  return Math.abs(from.x - to.x) <= 1 && Math.abs(from.y - to.y) <= 1 ? [...path, tile] : path;
}

/**
 * Returns the tile whose centre is within reach of a point, or -1.
 * @param {Board} board
 * @param {Point} point
 * @param {number} reach
 */
function tileAt(board, { x, y }, reach) {
  const tile = Math.floor(y) * board.columns + Math.floor(x);
  const middle = centre(board, tile);
  return Math.hypot(x - middle.x, y - middle.y) <= reach ? tile : -1;
}

/**
 * Follows one finger, pen or mouse at a time, in place of any earlier listener.
 * @param {HTMLElement} surface
 * @param {Board} board
 * @param {(path: number[]) => void} onChange
 * @param {(path: number[]) => void} onRelease gets an empty path if the drag was cancelled
 */
export function followDrags(surface, board, onChange, onRelease) {
  /** @type {{pointer: number, at: Point, path: number[]} | undefined} */
  let drag;

  /** @param {PointerEvent} event */
  function locate(event) {
    const box = surface.getBoundingClientRect();
    const size = box.width / board.columns;
    return { x: (event.clientX - box.left) / size, y: (event.clientY - box.top) / size };
  }

  surface.onpointerdown = (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    surface.setPointerCapture(event.pointerId);
    const at = locate(event);
    drag = { pointer: event.pointerId, at, path: dragTo(board, [], tileAt(board, at, 1)) };
    onChange(drag.path);
  };

  surface.onpointermove = (event) => {
    if (drag?.pointer !== event.pointerId) return;
    const { at: from, path: before } = drag;
    const to = locate(event);
    // A quick swipe can cross a whole tile between two events.
    const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) * SAMPLES_PER_TILE);
    for (let step = 1; step <= steps; step++) {
      const x = from.x + ((to.x - from.x) * step) / steps;
      const y = from.y + ((to.y - from.y) * step) / steps;
      drag.path = dragTo(board, drag.path, tileAt(board, { x, y }, REACH));
    }
    drag.at = to;
    if (drag.path !== before) onChange(drag.path);
  };

  surface.onpointerup = surface.onpointercancel = (event) => {
    if (drag?.pointer !== event.pointerId) return;
    onRelease(event.type === "pointerup" ? drag.path : []);
    drag = undefined;
  };
}
