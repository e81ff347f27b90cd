/** @import { Board } from "./protocol.js" */
import { centre } from "./board.js";

/** @typedef {{x: number, y: number}} Point measured in tiles */

// A drag reaches a tile only this near its centre, so a diagonal passes between the side tiles.
const REACH = 0.42;
// A tile that the pointer may have gone round is reached only through its very middle.
const BULLSEYE = 0.15;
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
  const touches = Math.hypot(from.x - to.x, from.y - to.y) <= (board.sidesOnly ? 1 : 1.5);
  return touches ? [...path, tile] : path;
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
 * Returns the tiles that a pointer surely reached between two events. A quick swipe can cross whole
 * tiles, but a jump like a knight's may have gone round either way.
 * @param {Board} board
 * @param {Point} from
 * @param {Point} to
 */
function tilesAlong(board, from, to) {
  /** @param {Point} point @returns {Point} whole tiles from the first */
  const away = ({ x, y }) => ({
    x: Math.floor(x) - Math.floor(from.x),
    y: Math.floor(y) - Math.floor(from.y),
  });
  const end = away(to);
  const straight = end.x * end.y === 0 || Math.abs(end.x) === Math.abs(end.y);
  const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) * SAMPLES_PER_TILE);
  return Array.from({ length: steps }, (_, step) => {
    const part = (step + 1) / steps;
    const point = { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
    const { x, y } = away(point);
    const atEnd = (x === 0 && y === 0) || (x === end.x && y === end.y);
    const sure = atEnd || (straight && x * end.y === y * end.x);
    return tileAt(board, point, sure ? REACH : BULLSEYE);
  });
}

/**
 * Letting go in a tile's corner adds that tile too, but never takes one off.
 * @param {Board} board
 * @param {number[]} path
 * @param {Point} point
 */
function letGo(board, path, point) {
  const tile = tileAt(board, point, 1);
  const middle = centre(board, tile);
  const onTile = Math.max(Math.abs(point.x - middle.x), Math.abs(point.y - middle.y)) <= REACH;
  return onTile && !path.includes(tile) ? dragTo(board, path, tile) : path;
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
    for (const tile of tilesAlong(board, from, to)) {
      pointer.path = dragTo(board, pointer.path, tile);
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
    else if (pointer.dragged) onRelease(letGo(board, pointer.path, pointer.at));
    else onTap(tile);
  };

  return () => pointers.clear();
}
