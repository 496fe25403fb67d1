package dev.hindsight.architecture;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaFieldAccess;
import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.lang.ArchCondition;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.ConditionEvents;
import com.tngtech.archunit.lang.SimpleConditionEvent;
import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.Frames;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.game.Game;
import dev.hindsight.game.combat.Health;
import dev.hindsight.game.mode.Modes;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** The rules of docs/ecs.md and docs/determinism.md. Rule 6 is about the presentation, and is held in web-client. */
final class Rules {
    /** A package imports only those before it. */
    private static final List<String> LAYERS = List.of(
            "engine.math",
            "engine.ecs",
            "engine.input",
            "engine.pose",
            "engine.event",
            "engine.rewind",
            "engine",
            "engine.picture",
            "engine.interest",
            "engine.wire",
            "engine.replay",
            "engine.net.link",
            "engine.net",
            "engine.net.server",
            "engine.net.client",
            "engine.session",
            "engine.harness",
            "level.check",
            "level.geometry",
            "level.format",
            "level",
            "game.input",
            "game.body",
            "game.movement",
            "game.rewind",
            "game.event",
            "game.kit",
            "game.combat",
            "game.weapon",
            "game.air",
            "game.area",
            "game.hero",
            "game.match",
            "game.credit",
            "game.mode.*",
            "game.mode",
            "game.presence",
            "game",
            "bot.nav",
            "bot",
            "replay",
            "sight",
            "room.protocol",
            "room.people",
            "room.transport",
            "room.client",
            "room",
            "range",
            "lab",
            "lab.watch",
            "lab.simulate",
            "lab.scene");

    private static final int MANY_CALLERS = 4;
    private static final int FEW_COMPONENTS_CHANGED = 2;

    private static final Set<String> INEXACT_MATH = Set.of(
            "sin",
            "cos",
            "tan",
            "asin",
            "acos",
            "atan",
            "atan2",
            "pow",
            "exp",
            "log",
            "log10",
            "cbrt",
            "hypot",
            "toRadians",
            "toDegrees",
            "round",
            "rint",
            "random",
            "fma");
    private static final Set<String> UNPORTABLE_TYPES =
            Set.of("java.lang.StrictMath", "java.util.Random", "java.lang.Thread", "java.lang.Float");

    static final ArchRule COMPONENTS_ARE_DATA = rule(
            "1: a component has no behaviour",
            type -> type.isAssignableTo(Component.class) && !type.isInterface()
                    ? type.getMethods().stream()
                            .filter(method -> !method.getName().equals("fields"))
                            .map(JavaMethod::getFullName)
                    : Stream.empty());

    static final ArchRule SYSTEMS_HAVE_NO_STATE = rule(
            "1: a system has no state",
            type -> isSystem(type)
                    ? type.getFields().stream()
                            .filter(field ->
                                    !field.getModifiers().containsAll(Set.of(JavaModifier.STATIC, JavaModifier.FINAL)))
                            .map(JavaField::getFullName)
                    : Stream.empty());

    static final ArchRule NO_SYSTEM_CALLS_ANOTHER = rule(
            "1: no system calls another",
            type -> isSystem(type)
                    ? accesses(type)
                            .filter(access -> isSystem(access.getTargetOwner())
                                    && !access.getTargetOwner().equals(type))
                            .map(JavaAccess::getDescription)
                    : Stream.empty());

    static final ArchRule NO_MUTABLE_STATICS = rule(
            "2: there is no mutable static state",
            type -> type.getFields().stream()
                    .filter(field -> field.getModifiers().contains(JavaModifier.STATIC)
                            && !field.getName().startsWith("$")
                            && !field.getModifiers().contains(JavaModifier.SYNTHETIC))
                    .filter(field ->
                            !field.getModifiers().contains(JavaModifier.FINAL) || isMutable(field.getRawType()))
                    .map(JavaField::getFullName));

    static final ArchRule POPULAR_HELPERS_DO_LITTLE = rule(
            "3: a helper with many callers changes few components",
            type -> type.getMethods().stream()
                    .filter(method -> type.getPackageName().contains(".game")
                            && !type.isEquivalentTo(Game.class)
                            && method.getAccessesToSelf().stream()
                                            .map(JavaAccess::getOriginOwner)
                                            .distinct()
                                            .count()
                                    >= MANY_CALLERS)
                    .filter(method -> componentsChangedBy(method, new HashSet<>())
                                    .distinct()
                                    .count()
                            > FEW_COMPONENTS_CHANGED)
                    .map(JavaMethod::getFullName));

    static final ArchRule HEALTH_CHANGES_ARE_DEFERRED = rule(
            "4: health changes only through the queue",
            type -> Set.of("Health", "HealthSystem", "HealthChanges").contains(type.getSimpleName())
                    ? Stream.empty()
                    : type.getFieldAccessesFromSelf().stream()
                            .filter(access -> isSet(access)
                                    && access.getTargetOwner().isEquivalentTo(Health.class)
                                    && access.getName().equals("points"))
                            .map(JavaAccess::getDescription));

    static final ArchRule DESTRUCTION_IS_DEFERRED = rule(
            "5: a system destroys only at the end of the tick",
            type -> isSystem(type)
                    ? accesses(type)
                            .filter(access -> access.getTargetOwner().isEquivalentTo(Frames.class)
                                    || access.getName().equals("unseat"))
                            .map(JavaAccess::getDescription)
                    : Stream.empty());

    static final ArchRule GAMEPLAY_KNOWS_NO_NETWORK = noClasses()
            .that()
            .resideInAPackage("..game..")
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage("..engine.net..", "..engine.wire", "dev.hindsight.room..");

    static final ArchRule NETWORK_KNOWS_NO_ABILITY = noClasses()
            .that()
            .resideInAnyPackage("..net..", "..wire")
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage(
                    "..game.kit",
                    "..game.combat",
                    "..game.weapon",
                    "..game.air",
                    "..game.area",
                    "..game.hero",
                    "..game.match",
                    "..game.mode..");

    static final ArchRule ONLY_THE_LIST_NAMES_A_MODE = rule(
            "nothing but a mode's own folder and the list of modes depends on that folder",
            type -> type.getDirectDependenciesFromSelf().stream()
                    .filter(dependency -> {
                        String target = dependency.getTargetClass().getPackageName();
                        return target.startsWith("dev.hindsight.game.mode.")
                                && !target.equals(type.getPackageName())
                                && !type.isEquivalentTo(Modes.class);
                    })
                    .map(dependency -> dependency.getDescription()));

    static final ArchRule IMPORTS_GO_ONE_WAY = rule(
            "a package imports only those before it",
            type -> type.getDirectDependenciesFromSelf().stream()
                    .filter(dependency -> layerOf(dependency.getTargetClass()) > layerOf(type))
                    .map(dependency -> dependency.getDescription()));

    static final ArchRule ARITHMETIC_IS_THE_SAME_EVERYWHERE = rule(
            "only calls that give the same bits on every target",
            type -> Stream.concat(
                    accesses(type).filter(Rules::isInexact).map(JavaAccess::getDescription),
                    type.getFields().stream()
                            .filter(field -> field.getRawType().getName().equals("float"))
                            .map(JavaField::getFullName)));

    private Rules() {}

    private static ArchRule rule(String description, Function<JavaClass, Stream<String>> violations) {
        return classes().should(new ArchCondition<>("obey rule " + description) {
            @Override
            public void check(JavaClass type, ConditionEvents events) {
                violations.apply(type).forEach(what -> events.add(SimpleConditionEvent.violated(type, what)));
            }
        });
    }

    private static boolean isSystem(JavaClass type) {
        return type.tryGetField("SYSTEM").isPresent();
    }

    private static boolean isMutable(JavaClass type) {
        boolean hasLooseFields = type.getPackageName().startsWith("dev.hindsight")
                && type.getFields().stream()
                        .anyMatch(field -> field.getModifiers().contains(JavaModifier.PUBLIC)
                                && !field.getModifiers().contains(JavaModifier.FINAL));
        return hasLooseFields
                || type.isEquivalentTo(World.class)
                || type.getPackageName().equals("org.joml")
                || type.getName().matches("java\\.util\\.(Array|Hash|Linked|Tree|concurrent).*");
    }

    private static Stream<JavaAccess<?>> accesses(JavaClass type) {
        return type.getAccessesFromSelf().stream();
    }

    private static boolean isSet(JavaFieldAccess access) {
        return access.getAccessType() == JavaFieldAccess.AccessType.SET;
    }

    /** Through the helpers that it calls, too. */
    private static Stream<JavaClass> componentsChangedBy(JavaCodeUnit method, Set<JavaCodeUnit> visited) {
        if (!visited.add(method)) {
            return Stream.empty();
        }
        Stream<JavaClass> direct = method.getFieldAccesses().stream()
                .filter(Rules::isSet)
                .map(JavaAccess::getTargetOwner)
                .filter(owner -> owner.isAssignableTo(Component.class));
        List<JavaMethod> called = method.getMethodCallsFromSelf().stream()
                .flatMap(call -> call.getTarget().resolveMember().stream())
                .filter(target -> target.getOwner().getPackageName().contains(".game"))
                .toList();
        return Stream.concat(direct, called.stream().flatMap(target -> componentsChangedBy(target, visited)));
    }

    private static int layerOf(JavaClass type) {
        return LAYERS.indexOf(type.getPackageName()
                .replaceFirst("^dev\\.hindsight\\.(architecture\\.fixtures\\.)?", "")
                .replaceFirst("^game\\.mode\\..*", "game.mode.*"));
    }

    private static boolean isInexact(JavaAccess<?> access) {
        String owner = access.getTargetOwner().getName();
        String target = access.getTarget().getFullName();
        boolean math = owner.equals("java.lang.Math")
                && (INEXACT_MATH.contains(access.getName()) || target.matches(".*\\.(min|max)\\(double.*"));
        boolean joml = owner.startsWith("org.joml.")
                && (owner.endsWith("f") || access.getName().matches("rotat.*|angle.*"));
        boolean hashOrder = owner.matches("java\\.util\\.Hash(Map|Set)")
                && access.getName().matches("forEach|keySet|values|entrySet|iterator");
        return math
                || joml
                || hashOrder
                || UNPORTABLE_TYPES.contains(owner)
                || target.matches(
                        "java\\.lang\\.(System\\.(nanoTime|currentTimeMillis)|String\\.format|Double\\.parseDouble).*");
    }
}
