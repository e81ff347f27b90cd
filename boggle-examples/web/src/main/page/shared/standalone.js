/** Whether the browser runs the game by itself, with no server. */
export const STANDALONE = "standalone" in document.body.dataset;
