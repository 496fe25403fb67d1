package dev.hindsight.engine.browser.compiler;

import java.util.List;
import java.util.function.BiConsumer;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodHolder;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;

/**
 * Replaces the JOML methods that use {@code Unsafe}, {@code Math.fma}, reflection, system properties or number formats. If a version of
 * JOML lacks one of them, the build fails, since whatever took its place may compute other bits than the JVM does.
 */
public final class PortableJoml implements ClassHolderTransformer {
    /** Writes a new body for every overload of a method, given its result type. */
    private record Replacement(String type, String method, BiConsumer<ProgramEmitter, ValueType> body) {}

    private static final List<Replacement> REPLACEMENTS = List.of(
            new Replacement("org.joml.MemUtil", "createInstance", PortableJoml::withoutUnsafe),
            new Replacement("org.joml.Math", "fma", PortableJoml::multiplyThenAdd),
            // A browser has no system properties, so every option stays off.
            new Replacement("org.joml.Options", "<clinit>", PortableJoml::doNothing),
            new Replacement("org.joml.Runtime", "format", PortableJoml::doubleToString),
            new Replacement("org.joml.Runtime", "hasFloatToRawIntBits", PortableJoml::returnTrue),
            new Replacement("org.joml.Runtime", "hasDoubleToRawLongBits", PortableJoml::returnTrue),
            new Replacement("org.joml.Runtime", "hasLongRotateLeft", PortableJoml::returnTrue),
            new Replacement("org.joml.Runtime", "hasMathFma", PortableJoml::returnTrue));

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        for (Replacement replacement : REPLACEMENTS) {
            if (replacement.type().equals(type.getName())) {
                replace(type, replacement, context);
            }
        }
    }

    private static void replace(ClassHolder type, Replacement replacement, ClassHolderTransformerContext context) {
        List<MethodHolder> overloads = type.getMethods().stream()
                .filter(method -> method.getName().equals(replacement.method()))
                .toList();
        if (overloads.isEmpty()) {
            throw new IllegalStateException("This version of JOML has no " + type.getName() + "." + replacement.method()
                    + " to replace. Use the version that the engine depends on, or update PortableJoml.");
        }
        for (MethodHolder method : overloads) {
            replacement.body().accept(ProgramEmitter.create(method, context.getHierarchy()), method.getResultType());
        }
    }

    private static void withoutUnsafe(ProgramEmitter code, ValueType result) {
        code.construct("org.joml.MemUtil$MemUtilNIO").returnValue();
    }

    private static void multiplyThenAdd(ProgramEmitter code, ValueType result) {
        code.var(1, result).mul(code.var(2, result)).add(code.var(3, result)).returnValue();
    }

    private static void doNothing(ProgramEmitter code, ValueType result) {
        code.exit();
    }

    private static void doubleToString(ProgramEmitter code, ValueType result) {
        code.invoke(Double.class, "toString", String.class, code.var(1, double.class))
                .returnValue();
    }

    private static void returnTrue(ProgramEmitter code, ValueType result) {
        code.constant(1).returnValue();
    }
}
