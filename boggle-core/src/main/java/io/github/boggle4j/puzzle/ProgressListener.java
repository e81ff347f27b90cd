package io.github.boggle4j.puzzle;

/**
 * Follows a {@link BoardOptimizer}'s search, and can end it. It is called on the workers' threads,
 * one call at a time.
 */
@FunctionalInterface
public interface ProgressListener {
  /**
   * Takes the count of boards scored and the best so far, every few milliseconds, and returns
   * whether to go on.
   */
  boolean onProgress(long boardsScored, ScoredBoard best);
}
