package io.github.boggle4j.examples.desktop.model;

import io.github.boggle4j.examples.common.deal.Deal;
import io.github.boggle4j.examples.desktop.storage.OwnPack;
import io.github.boggle4j.store.SavedRound;
import java.nio.file.Path;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What the game opens with.
 *
 * @param options turns the choices of the last run into this run's
 * @param opening the first game; or null for an unfinished round if there is one, else a roll
 * @param resumes which unfinished rounds suit the options, if there is no opening
 * @param pack the pack of the user's that is played, if any
 * @param muted whether the sound starts off, whatever the settings say
 */
public record Setup(
    AvailableGames games,
    UnaryOperator<Choices> options,
    @Nullable Deal opening,
    Predicate<SavedRound> resumes,
    @Nullable OwnPack pack,
    Path dataFolder,
    boolean muted) {}
