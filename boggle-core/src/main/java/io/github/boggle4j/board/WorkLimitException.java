package io.github.boggle4j.board;

/**
 * Says that a search was stopped because it would have taken too long. No partial answer is given.
 */
public final class WorkLimitException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Creates an error that says which limit was met. */
  public WorkLimitException(String message) {
    super(message);
  }
}
