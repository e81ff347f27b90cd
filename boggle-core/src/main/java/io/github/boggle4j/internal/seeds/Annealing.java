package io.github.boggle4j.internal.seeds;

import java.util.function.BooleanSupplier;

/**
 * Simulated annealing: a series of moves, each of which may make things worse by less and less.
 * StrictMath keeps a seed's outcome the same everywhere.
 */
public final class Annealing {
  private final SeededRandom random;
  private final double firstTemperature;
  private final double lastTemperature;
  private double temperature;

  public Annealing(SeededRandom random, double firstTemperature, double lastTemperature) {
    this.random = random;
    this.firstTemperature = firstTemperature;
    this.lastTemperature = lastTemperature;
  }

  /** Cools over a number of moves, or until one returns false. */
  public void run(int moves, BooleanSupplier move) {
    double cooling = StrictMath.pow(lastTemperature / firstTemperature, 1.0 / moves);
    temperature = firstTemperature * cooling;
    for (int made = 0; made < moves && move.getAsBoolean(); made++) {
      temperature *= cooling;
    }
  }

  /** Draws by how much the present move may raise the cost. */
  public double slack() {
    return -temperature * StrictMath.log(random.nextDouble());
  }
}
