/** @import { Board } from "./protocol.js" */
import { centre } from "./board.js";

/** @typedef {{x: number, y: number}} Point measured in tiles */

// The library's Pointer has the same rule and numbers; src/test/cases tests both.
// A drag enters a tile within this Manhattan distance of its centre, so diagonals miss corners.
const REACH = 0.58;
// The smaller distance used for a tile that the pointer may have gone around.
const BULLSEYE = 0.2;
// A tile ends this far across or down from its centre, and the gap begins.
const FACE = 0.45;
const STEPS_PER_TILE = 16;

/**
 * Returns the path after a drag onto `tile`. The second-to-last tile undoes a step; an unused tile
 * that touches the last is added.
 * @param {Board} board
 * @param {number[]} path
 * @param {number} tile
 */
export function dragTo(board, path, tile) {
  if (tile === path.at(-2)) return path.slice(0, -1);
  if (!board.tiles[tile] || path.includes(tile)) return path;
  const last = path.at(-1);
  // A prefix, such as "un-", can only come first, and a suffix last.
  if (
    last !== undefined &&
    (board.tiles[tile].endsWith("-") || board.tiles[last]?.startsWith("-"))
  ) {
    return path;
  }
  const from = centre(board, last ?? tile);
  const to = centre(board, tile);
  const touches = Math.hypot(from.x - to.x, from.y - to.y) <= (board.sidesOnly ? 1 : 1.5);
  return touches ? [...path, tile] : path;
}

/**
 * Like `dragTo`, but a tap on the path's only tile clears it.
 * @param {Board} board
 * @param {number[]} path
 * @param {number} tile
 */
export function tap(board, path, tile) {
  return path.length === 1 && path[0] === tile ? [] : dragTo(board, path, tile);
}

/**
 * Returns the word after a tap, and whether it is complete. A tap on its last tile completes it,
 * and one out of its reach starts another.
 * @param {Board} board
 * @param {number[]} path
 * @param {number} tile
 */
export function tapWord(board, path, tile) {
  const next = tap(board, path, tile);
  const restarts = next === path && !path.includes(tile) && board.tiles[tile];
  return { path: restarts ? [tile] : next, complete: path.length > 1 && path.at(-1) === tile };
}

/** Returns the tile under a point, corners and gaps included, or -1. @param {Board} board @param {Point} point */
export function tileAt({ columns }, { x, y }) {
  return x < 0 || x >= columns ? -1 : Math.floor(y) * columns + Math.floor(x);
}

/** @param {number} place */
const offCentre = (place) => Math.abs(place - Math.floor(place) - 0.5);

/**
 * Returns the tiles that a pointer certainly crossed between two events. A fast straight swipe can
 * cross whole tiles, but a knight's move is ambiguous.
 * @param {Board} board
 * @param {Point} from
 * @param {Point} to
 */
export function tilesAlong(board, from, to) {
  /** @param {Point} point @returns {Point} whole tiles from the first */
  const away = ({ x, y }) => ({
    x: Math.floor(x) - Math.floor(from.x),
    y: Math.floor(y) - Math.floor(from.y),
  });
  const end = away(to);
  const straight = end.x * end.y === 0 || Math.abs(end.x) === Math.abs(end.y);
  const steps = 1 + Math.floor(Math.hypot(to.x - from.x, to.y - from.y) * STEPS_PER_TILE);
  return Array.from({ length: steps }, (_, step) => {
    const part = (step + 1) / steps;
    const point = { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
    const { x, y } = away(point);
    const atEnd = (x === 0 && y === 0) || (x === end.x && y === end.y);
    const sure = atEnd || (straight && x * end.y === y * end.x);
    const entered = offCentre(point.x) + offCentre(point.y) <= (sure ? REACH : BULLSEYE);
    return entered ? tileAt(board, point) : -1;
  });
}

/**
 * Returns the path after a release at `point`. It adds the tile there, even from its corner, and
 * never removes one.
 * @param {Board} board
 * @param {number[]} path
 * @param {Point} point
 */
export function letGo(board, path, point) {
  const tile = tileAt(board, point);
  const onTile = Math.max(offCentre(point.x), offCentre(point.y)) <= FACE;
  return onTile && !path.includes(tile) ? dragTo(board, path, tile) : path;
}

/**
 * Tracks all pointers on the board, replacing any earlier listener. The last one to reach a tile
 * draws the word, so a resting finger does not interfere.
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
    const path = dragTo(board, [], tileAt(board, at));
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
