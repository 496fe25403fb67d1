package dev.hindsight.client.lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.client.present.contact.Contact;
import dev.hindsight.lab.scene.Experiment;
import dev.hindsight.lab.scene.Scene;
import dev.hindsight.lab.scene.Scenes;
import dev.hindsight.lab.scene.Setting;
import dev.hindsight.level.Level;
import dev.hindsight.level.check.MapException;
import dev.hindsight.room.LoadedMap;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

/** The one scene whose lesson is in the presentation. The others are tested in the shared module. */
class ContactsSceneTest {
    private static int[] fatesAfterTenSeconds(boolean rules) throws IOException, MapException {
        try (InputStream map = Experiment.class.getResourceAsStream("/maps/yard.map")) {
            Scene scene = Scenes.named("contacts");
            Experiment experiment = new Experiment(
                    LoadedMap.of(Level.load("yard", map.readAllBytes())), scene, new Setting(scene, name -> null));
            Triptych triptych = new Triptych(experiment, new Overlays());
            triptych.contactRules = rules;
            experiment.advance(10_000);
            return triptych.shooter.fates;
        }
    }

    @Test
    void pelletsThatLandTogetherMergeUnlessTheRulesAreOff() throws IOException, MapException {
        int[] with = fatesAfterTenSeconds(true);
        int[] without = fatesAfterTenSeconds(false);
        int all = Arrays.stream(with).sum();
        assertThat(all).isGreaterThan(60);
        assertThat(with[Contact.Fate.MERGED.ordinal()]).isGreaterThan(all / 4);
        assertThat(without[Contact.Fate.FULL.ordinal()]).isEqualTo(all);
    }
}
