package dev.hindsight.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.ArchRule;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.hindsight");
    private static final JavaClasses FIXTURES =
            new ClassFileImporter().importPackages("dev.hindsight.architecture.fixtures");

    static Stream<Arguments> rules() {
        return Stream.of(
                Arguments.of(Rules.COMPONENTS_ARE_DATA, "BusyComponent"),
                Arguments.of(Rules.SYSTEMS_HAVE_NO_STATE, "RememberingSystem"),
                Arguments.of(Rules.NO_SYSTEM_CALLS_ANOTHER, "BossySystem"),
                Arguments.of(Rules.NO_MUTABLE_STATICS, "SharedScratch"),
                Arguments.of(Rules.POPULAR_HELPERS_DO_LITTLE, "SweepingHelper"),
                Arguments.of(Rules.HEALTH_CHANGES_ARE_DEFERRED, "InstantDamage"),
                Arguments.of(Rules.DESTRUCTION_IS_DEFERRED, "HastySystem"),
                Arguments.of(Rules.GAMEPLAY_KNOWS_NO_NETWORK, "Chatty"),
                Arguments.of(Rules.NETWORK_KNOWS_NO_ABILITY, "BlinkPacket"),
                Arguments.of(Rules.ONLY_THE_LIST_NAMES_A_MODE, "PayloadOnly"),
                Arguments.of(Rules.IMPORTS_GO_ONE_WAY, "Backward"),
                Arguments.of(Rules.ARITHMETIC_IS_THE_SAME_EVERYWHERE, "Drifting"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("rules")
    void theSourceKeepsEachRuleAndItsFixtureIsRejected(ArchRule rule, String fixture) {
        rule.check(SOURCE);
        assertThat(rule.evaluate(FIXTURES).getFailureReport().getDetails()).anyMatch(line -> line.contains(fixture));
    }
}
