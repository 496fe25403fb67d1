package dev.hindsight.client.present;

import static dev.hindsight.client.present.contact.Contact.Fate.*;
import static dev.hindsight.client.present.contact.Contact.Rank.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.client.present.contact.Contact;
import dev.hindsight.client.present.contact.ContactSystem;
import dev.hindsight.client.scene.Colours;
import dev.hindsight.client.scene.Sprite;
import dev.hindsight.client.sound.Sound;
import dev.hindsight.game.Game;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ContactsTest {
    private final Stand stand = new Stand(Game.STANDARD);

    @Test
    void aContactDoesNothingUntilTheFrameIsDrawnAndThenPlaysOnce() {
        onFloor(BULLET, 0, -6);
        assertThat(stand.sprites()).isZero();
        assertThat(stand.sounds()).isEmpty();

        stand.frame();
        assertThat(stand.sounds()).containsExactly(Sound.IMPACT);
        stand.frame();
        assertThat(stand.sounds()).isEmpty();
        assertThat(stand.decals(Sprite.HOLE)).isEqualTo(1);
    }

    @Test
    void anExplosionReplacesTheLowerContactsThatItOverlaps() {
        List<Contact> under = many(37, i -> onFloor(BULLET, -0.9 + i * 0.05, -8));
        Contact scorch = onFloor(SCORCH, 0.5, -8.5);
        Contact beside = onFloor(BULLET, 4, -8);
        Contact explosion = onFloor(EXPLOSION, 0, -8);
        stand.frame();

        assertThat(under).allMatch(contact -> contact.fate == REPLACED);
        assertThat(List.of(scorch.fate, beside.fate, explosion.fate)).containsExactly(REPLACED, FULL, FULL);
        assertThat(stand.sounds()).containsExactly(Sound.EXPLOSION, Sound.IMPACT);
        assertThat(stand.decals(Sprite.HOLE)).isEqualTo(1);
        assertThat(stand.decals(Sprite.SCORCH)).isEqualTo(1);
    }

    @Test
    void aScorchReplacesOldBulletMarksAndNewOnesDoNotMarkIt() {
        many(3, i -> onFloor(BULLET, i * 0.2, -8));
        stand.frame();
        assertThat(stand.decals(Sprite.HOLE)).isEqualTo(3);

        onFloor(SCORCH, 0.2, -8);
        stand.frame();
        onFloor(BULLET, 0.2, -8);
        stand.frame();
        assertThat(stand.decals(Sprite.HOLE)).isZero();
        assertThat(stand.decals(Sprite.SCORCH)).isEqualTo(1);
    }

    @Test
    void fortyLikeContactsInTwoClustersMergeIntoTwo() {
        List<Contact> all = many(40, i -> onFloor(BULLET, i % 2 + i * 0.001, -8));
        stand.frame();

        assertThat(all)
                .filteredOn(contact -> contact.fate == FULL)
                .extracting(contact -> contact.weight)
                .containsExactly(20, 20);
        assertThat(all).filteredOn(contact -> contact.fate == MERGED).hasSize(38);
        assertThat(stand.decals(Sprite.HOLE)).isEqualTo(2);
    }

    @Test
    void aDistantContactIsCheaperAndAFarOneIsNothing() {
        List<Contact> far = many(39, i -> onFloor(BULLET, i - 20, -100));
        Contact distant = onFloor(BULLET, 0, -50);
        stand.frame();

        assertThat(far).allMatch(contact -> contact.fate == TOO_FAR);
        assertThat(distant.fate).isEqualTo(CHEAP);
        assertThat(stand.sprites()).isEqualTo(1);
        assertThat(stand.decals(Sprite.HOLE)).isZero();

        onFloor(BULLET, 0, -10);
        stand.frame();
        assertThat(stand.sprites()).isGreaterThan(5);
    }

    @Test
    void overTheBudgetTheLowestAndFarthestGoFirst() {
        List<Contact> farthestFirst = many(38, i -> onFloor(BULLET, 0, -25 + i * 0.5));
        Contact scorch = onFloor(SCORCH, 5, -40);
        Contact explosion = onFloor(EXPLOSION, -5, -60);
        stand.frame();

        int dropped = 40 - ContactSystem.BUDGET;
        assertThat(List.of(scorch.fate, explosion.fate)).containsOnly(FULL);
        assertThat(farthestFirst.subList(0, dropped)).allMatch(contact -> contact.fate == OVER_BUDGET);
        assertThat(farthestFirst.subList(dropped, 38)).allMatch(contact -> contact.fate == FULL);
        assertThat(stand.sounds()).hasSize(ContactSystem.BUDGET);
    }

    @Test
    void withoutTheRulesEveryContactPlays() {
        stand.presentation.contacts().rulesApply = false;
        many(40, i -> onFloor(BULLET, 0, -8));
        stand.frame();
        assertThat(stand.decals(Sprite.HOLE)).isEqualTo(40);
    }

    private Contact onFloor(Contact.Rank rank, double x, double z) {
        Contact contact = new Contact(rank, x, 0, z, rank == BULLET ? 0.09 : rank == SCORCH ? 0.4 : 1.5, Colours.FIRE);
        contact.normal.set(0, 1, 0);
        stand.presentation.contacts().pending.add(contact);
        return contact;
    }

    private static List<Contact> many(int count, IntFunction<Contact> make) {
        return IntStream.range(0, count).mapToObj(make).toList();
    }
}
