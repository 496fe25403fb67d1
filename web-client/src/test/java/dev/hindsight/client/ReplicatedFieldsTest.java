package dev.hindsight.client;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaFieldAccess;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.hindsight.engine.ecs.Audience;
import dev.hindsight.engine.ecs.Field;
import dev.hindsight.engine.ecs.Schema;
import dev.hindsight.game.Game;
import dev.hindsight.game.match.Player;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** A field that the server keeps to itself has its default value on a client, so whatever shows it is wrong. */
class ReplicatedFieldsTest {
    @Test
    void thePresentationReadsOnlyWhatIsReplicatedOrPredicted() {
        List<JavaClass> presentation = new ArrayList<>();
        for (JavaClass type : new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests())
                .importPackages("dev.hindsight.client", "dev.hindsight.game")) {
            // The lab shows the server's own world.
            if (type.getName().startsWith("dev.hindsight.client")
                    && !type.getName().contains(".lab.")) {
                presentation.add(type);
            }
        }
        assertThat(unsentReads(presentation)).isEmpty();
    }

    @Test
    void theCheckFindsSuchARead() {
        assertThat(unsentReads(List.of(new ClassFileImporter().importClass(Countdown.class))))
                .singleElement()
                .asString()
                .contains("wantsRespawn");
    }

    /** It follows calls into the game's helpers. */
    private static List<String> unsentReads(List<JavaClass> readers) {
        Set<String> unsent = unsentFields();
        Deque<JavaCodeUnit> open = new ArrayDeque<>();
        readers.forEach(reader -> open.addAll(reader.getCodeUnits()));
        Set<JavaCodeUnit> seen = new HashSet<>(open);
        List<String> reads = new ArrayList<>();
        while (!open.isEmpty()) {
            JavaCodeUnit code = open.remove();
            for (JavaFieldAccess access : code.getFieldAccesses()) {
                if (unsent.contains(access.getTarget().getFullName())) {
                    reads.add(access.getDescription());
                }
            }
            for (JavaMethodCall call : code.getMethodCallsFromSelf()) {
                if (call.getTargetOwner().getName().startsWith("dev.hindsight.game")) {
                    call.getTarget().resolveMember().filter(seen::add).ifPresent(open::add);
                }
            }
        }
        return reads;
    }

    private static Set<String> unsentFields() {
        Set<String> names = new HashSet<>();
        Schema schema = Game.STANDARD.schema;
        for (int index = 0; index < schema.size(); index++) {
            for (Field field : schema.fields(index)) {
                if (field.audience == Audience.NOBODY) {
                    names.add(schema.type(index).create().getClass().getName() + "." + field.name);
                }
            }
        }
        return names;
    }

    static final class Countdown {
        int dueTick(Player player) {
            return player.wantsRespawn ? player.earliestRespawnTick : player.respawnTick;
        }
    }
}
