package dev.hindsight.client.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** GLSL ES leaves some calls undefined. A software renderer forgives them, and a driver may not. */
class ShadersTest {
    private static final Pattern CALL = Pattern.compile("\\b(smoothstep|falloff|pow)\\s*\\(");
    private static final Pattern NUMBER = Pattern.compile("-?\\d+\\.\\d*");
    private static final Pattern FALLOFF = Pattern.compile("float falloff\\([^}]*}");

    @Test
    void edgesAscendAndNoPowerHasANegativeBase() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/main/shaders"))) {
            for (Path file : files.toList()) {
                String source = FALLOFF.matcher(Files.readString(file)).replaceFirst("");
                assertThat(undefinedCalls(source)).as(file.toString()).isEmpty();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "smoothstep(1.0, 0.9, x)",
                "falloff(0.5, 0.5, x)",
                "smoothstep(edge, 0.45 * edge, x)",
                "pow(x, 2.0)",
                "pow(1.0 - max(x, 0.0), 4.0)",
                "pow(max(x, 0.0) - max(y, 0.0), 4.0)",
                "pow(clamp(x, -1.0, 1.0), 4.0)"
            })
    void theCheckRefuses(String call) {
        assertThat(undefinedCalls("y = " + call + ";")).hasSize(1);
    }

    /** It must be plain from the call alone that it is defined. */
    private static List<String> undefinedCalls(String source) {
        List<String> found = new ArrayList<>();
        for (Matcher call = CALL.matcher(source); call.find(); ) {
            List<String> arguments = argumentsAt(source, call.end());
            boolean defined = call.group(1).equals("pow")
                    ? isNeverNegative(arguments.get(0))
                    : number(arguments.get(0)) < number(arguments.get(1));
            if (!defined) {
                found.add(call.group(1) + arguments);
            }
        }
        return found;
    }

    private static boolean isNeverNegative(String expression) {
        int open = expression.indexOf('(');
        if (open < 0) {
            return number(expression) >= 0;
        }
        String function = expression.substring(0, open);
        List<String> arguments = argumentsAt(expression, open + 1);
        return expression.equals(function + "(" + String.join(", ", arguments) + ")")
                && (function.equals("abs")
                        || (List.of("max", "clamp").contains(function) && number(arguments.get(1)) >= 0));
    }

    /** NaN, which fails every comparison, for anything but a literal. */
    private static double number(String expression) {
        return NUMBER.matcher(expression).matches() ? Double.parseDouble(expression) : Double.NaN;
    }

    private static List<String> argumentsAt(String source, int first) {
        List<String> arguments = new ArrayList<>();
        int start = first;
        for (int at = first, depth = 1; depth > 0; at++) {
            char sign = source.charAt(at);
            depth += sign == '(' ? 1 : sign == ')' ? -1 : 0;
            if (depth == 0 || (depth == 1 && sign == ',')) {
                arguments.add(source.substring(start, at).trim());
                start = at + 1;
            }
        }
        return arguments;
    }
}
