package dev.hindsight.engine.browser.compiler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.Proxy;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.teavm.model.ClassHierarchy;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodHolder;
import org.teavm.model.Program;
import org.teavm.model.ReferenceCache;
import org.teavm.parsing.ClasspathClassHolderSource;

class PortableJomlTest {
    @ParameterizedTest
    @CsvSource({
        "org.joml.MemUtil, createInstance",
        "org.joml.Math, fma",
        "org.joml.Options, <clinit>",
        "org.joml.Runtime, format",
        "org.joml.Runtime, hasMathFma"
    })
    void aMethodIsReplacedAndTheBuildFailsWithoutIt(String className, String methodName) {
        var classes = new ClasspathClassHolderSource(new ReferenceCache());
        ClassHolderTransformerContext context = contextOf(new ClassHierarchy(classes));
        ClassHolder type = classes.get(className);
        List<MethodHolder> overloads = type.getMethods().stream()
                .filter(method -> method.getName().equals(methodName))
                .toList();
        Program original = overloads.get(0).getProgram();

        new PortableJoml().transformClass(type, context);
        assertThat(overloads.get(0).getProgram()).isNotSameAs(original);

        overloads.forEach(type::removeMethod);
        assertThatThrownBy(() -> new PortableJoml().transformClass(type, context))
                .hasMessageContaining("has no " + className + "." + methodName);
    }

    /** The plug-in asks its context for the hierarchy alone. */
    private ClassHolderTransformerContext contextOf(ClassHierarchy hierarchy) {
        return (ClassHolderTransformerContext) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {ClassHolderTransformerContext.class},
                (proxy, method, arguments) -> hierarchy);
    }
}
