package dev.hindsight.client.compiler;

import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodHolder;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;

/** Replaces the JOML methods that reach for {@code Unsafe}, {@code Math.fma}, reflection or number formats. */
public final class PortableJoml implements ClassHolderTransformer {
    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        var hierarchy = context.getHierarchy();
        for (MethodHolder method : type.getMethods()) {
            ValueType result = method.getResultType();
            switch (type.getName() + "#" + method.getName()) {
                case "org.joml.MemUtil#createInstance" ->
                    ProgramEmitter.create(method, hierarchy)
                            .construct("org.joml.MemUtil$MemUtilNIO")
                            .returnValue();
                case "org.joml.Math#fma" -> {
                    var code = ProgramEmitter.create(method, hierarchy);
                    code.var(1, result)
                            .mul(code.var(2, result))
                            .add(code.var(3, result))
                            .returnValue();
                }
                case "org.joml.Options#decimalFormat" ->
                    ProgramEmitter.create(method, hierarchy)
                            .constantNull(result)
                            .returnValue();
                case "org.joml.Runtime#format" -> {
                    var code = ProgramEmitter.create(method, hierarchy);
                    code.invoke(Double.class, "toString", String.class, code.var(1, double.class))
                            .returnValue();
                }
                case "org.joml.Runtime#hasFloatToRawIntBits",
                        "org.joml.Runtime#hasDoubleToRawLongBits",
                        "org.joml.Runtime#hasLongRotateLeft",
                        "org.joml.Runtime#hasMathFma" ->
                    ProgramEmitter.create(method, hierarchy).constant(1).returnValue();
                default -> {}
            }
        }
    }
}
