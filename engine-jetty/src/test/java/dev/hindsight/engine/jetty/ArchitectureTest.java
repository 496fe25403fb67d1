package dev.hindsight.engine.jetty;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackagesOf(WebSocketLink.class);

    @Test
    void itKnowsTheEnginesLinkAndJettyAndNoGame() {
        classes()
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "",
                        "java..",
                        "org.jspecify..",
                        "org.eclipse.jetty..",
                        "dev.hindsight.engine.jetty",
                        "dev.hindsight.engine.ecs",
                        "dev.hindsight.engine.net.link")
                .check(SOURCE);
    }

    @Test
    void jettyIsUsedThroughItsPublicApi() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..internal..", "org.eclipse.jetty.io..", "java.nio.channels..")
                .check(SOURCE);
    }
}
