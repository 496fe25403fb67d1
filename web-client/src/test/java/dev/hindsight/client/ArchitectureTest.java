package dev.hindsight.client;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noMethods;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaFieldAccess;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.ArchRule;
import dev.hindsight.engine.ecs.Component;
import dev.hindsight.game.combat.Health;
import dev.hindsight.game.mode.payload.Cart;
import org.junit.jupiter.api.Test;

/** The ECS rules hold in the client too. Each is also shown a class that breaks it. */
class ArchitectureTest {
    private static final JavaClasses CLIENT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.hindsight.client");

    @Test
    void componentsAreDataWithNoBehaviour() {
        holds(
                noMethods()
                        .that()
                        .areDeclaredInClassesThat()
                        .implement(Component.class)
                        .should()
                        .notHaveModifier(JavaModifier.STATIC),
                Clever.class);
    }

    @Test
    void systemsHaveNoState() {
        holds(
                fields().that()
                        .areDeclaredInClassesThat()
                        .haveSimpleNameEndingWith("System")
                        .should()
                        .beStatic()
                        .andShould()
                        .beFinal(),
                HoardingSystem.class);
    }

    @Test
    void noSystemCallsAnother() {
        holds(
                noClasses()
                        .that()
                        .haveSimpleNameEndingWith("System")
                        .should()
                        .accessTargetWhere(describe("it is in another system", ArchitectureTest::entersAnotherSystem)),
                MeddlingSystem.class);
    }

    @Test
    void thereIsNoMutableStaticState() {
        holds(fields().that().areStatic().should().beFinal(), MeddlingSystem.class);
    }

    @Test
    void thePresentationAndTheHudOnlyReadTheSimulation() {
        holds(
                noClasses()
                        .that()
                        .resideInAnyPackage("..present..", "..hud..", "..model..")
                        .or()
                        .haveSimpleNameEndingWith("System")
                        .should()
                        .setFieldWhere(describe(
                                "it belongs to the game",
                                (JavaFieldAccess write) ->
                                        write.getTargetOwner().getPackageName().startsWith("dev.hindsight.game"))),
                MeddlingSystem.class);
    }

    @Test
    void packagesFormNoCycleAndThePresentationNeedsNoBrowser() {
        slices().matching("dev.hindsight.client.(**)").should().beFreeOfCycles().check(CLIENT);
        noClasses()
                .that()
                .resideInAnyPackage("..present..", "..scene..", "..model..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.teavm..", "..browser..")
                .check(CLIENT);
    }

    @Test
    void theClientNamesNoMode() {
        holds(noClasses().should().dependOnClassesThat().resideInAPackage("dev.hindsight.game.mode.*"), CartView.class);
    }

    private static void holds(ArchRule rule, Class<?> breaker) {
        rule.check(CLIENT);
        assertThat(rule.evaluate(new ClassFileImporter().importClasses(breaker)).hasViolation())
                .as("the rule rejects " + breaker.getSimpleName())
                .isTrue();
    }

    private static boolean entersAnotherSystem(JavaAccess<?> access) {
        String target = access.getTargetOwner().getName();
        return target.startsWith("dev.hindsight.client")
                && target.endsWith("System")
                && !target.equals(access.getOriginOwner().getName());
    }

    static final class CartView {
        Cart cart;
    }

    static final class Clever implements Component {
        int points;

        void heal() {
            points++;
        }
    }

    static final class HoardingSystem {
        int frames;

        static void update(HoardingSystem self) {
            self.frames++;
        }
    }

    static final class MeddlingSystem {
        static int calls;

        static void update(Health health) {
            health.points = calls++;
            HoardingSystem.update(new HoardingSystem());
        }

        private MeddlingSystem() {}
    }
}
