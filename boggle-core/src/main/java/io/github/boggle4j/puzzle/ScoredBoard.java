package io.github.boggle4j.puzzle;

import io.github.boggle4j.board.Board;

/**
 * A board and its score.
 *
 * @param board the board
 * @param score its points
 */
public record ScoredBoard(Board board, int score) {}
