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
 * As a drag, but a tap on the only tile clears it.
 * @param {Board} board
 * @param {number[]} path
 * @param {number} tile
 */
export function tap(board, path, tile) {
  return path.length === 1 && path[0] === tile ? [] : dragTo(board, path, tile);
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
 * Follows every finger, pen and mouse, in place of any earlier listener. The one that last reached
 * a tile draws the word, so a finger that only rests on the board is in nobody's way.
 * @param {HTMLElement} surface
 * @param {Board} board
 * @param {object} listener
 * @param {(path: number[]) => void} listener.onDrag
 * @param {(path: number[]) => void} listener.onRelease gets an empty path after a cancelled drag
 * @param {(tile: number) => void} listener.onTap
 * @returns {() => void} makes it ignore the pointers that are down
 */
export function followPointers(surface, board, { onDrag, onRelease, onTap }) {
  /** @type {Map<number, {at: Point, path: number[], dragged: boolean}>} */
  const pointers = new Map();
  /** @type {number | undefined} */
  let leader;

  /** @param {PointerEvent} event */
  function locate(event) {
    const box = surface.getBoundingClientRect();
    const size = box.width / board.columns;
    return { x: (event.clientX - box.left) / size, y: (event.clientY - box.top) / size };
  }

  surface.onpointerdown = (event) => {
    if (event.button !== 0) return;
    surface.setPointerCapture(event.pointerId);
    const at = locate(event);
    const path = dragTo(board, [], tileAt(board, at, 1));
    pointers.set(event.pointerId, { at, path, dragged: false });
    if (leader !== undefined && pointers.get(leader)?.dragged) return;
    leader = event.pointerId;
    onDrag(path);
  };

  surface.onpointermove = (event) => {
    const pointer = pointers.get(event.pointerId);
    if (!pointer) return;
    const { at: from, path: before } = pointer;
    const to = locate(event);
    // A quick swipe can cross a whole tile between two events.
    const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) * SAMPLES_PER_TILE);
    for (let step = 1; step <= steps; step++) {
      const x = from.x + ((to.x - from.x) * step) / steps;
      const y = from.y + ((to.y - from.y) * step) / steps;
      pointer.path = dragTo(board, pointer.path, tileAt(board, { x, y }, REACH));
    }
    pointer.at = to;
    if (pointer.path === before) return;
    pointer.dragged = true;
    leader = event.pointerId;
    onDrag(pointer.path);
  };

  surface.onpointerup = surface.onpointercancel = (event) => {
    const pointer = pointers.get(event.pointerId);
    pointers.delete(event.pointerId);
    if (!pointer || leader !== event.pointerId) return;
    leader = undefined;
    const [tile] = pointer.path;
    if (event.type === "pointercancel" || tile === undefined) onRelease([]);
    else if (pointer.dragged) onRelease(pointer.path);
    else onTap(tile);
  };

  return () => pointers.clear();
}
